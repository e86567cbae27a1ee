app: toollibrary
locale: en_US
predicates:
  Loan:
    description: The tool loan about to be requested.
    variables:
      tool: {type: text, description: 'The tool, such as "Hammer drill".'}
      branch: {type: text, description: The branch where it is collected.}
      pickup: {type: date, description: The day of collection.}
      days: {type: number, description: How many days it is borrowed for.}
      deposit: {type: number, currency: USD, description: The refundable deposit.}
      in_stock: {type: boolean, description: Whether the tool is on the shelf.}
  Borrowed:
    description: A tool in the member's borrowed list.
    key: [tool]
    variables:
      tool: {type: text, description: The borrowed tool.}
      due: {type: date, description: The day it is due back.}
  Result:
    description: The outcome of the loan or renewal.
    variables:
      approved: {type: boolean, description: Whether it was approved.}
actions:
  Borrow:
    description: Request the loan.
    requires: [Loan.tool]
    clears: [Result]
  Renew:
    description: Renew a borrowed tool.
    row: Borrowed
    clears: [Result]
  MarkReturned:
    description: Mark a borrowed tool as returned.
    row: Borrowed
