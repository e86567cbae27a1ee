app: pettycash
locale: en_US
predicates:
  Tin:
    description: The cash box as it is now.
    variables:
      balance: {type: number, currency: USD, description: The cash in the box.}
      last_counted: {type: date, description: The day on which it was last counted.}
  Voucher:
    description: The cash voucher about to be paid out.
    variables:
      recipient: {type: text, description: Who gets the cash.}
      amount: {type: number, currency: USD, description: The amount paid out.}
      category: {type: enum, values: [Postage, Refreshments, Stationery, Taxi, Cleaning], description: What the cash is for.}
      receipt: {type: boolean, description: Whether a receipt is attached.}
      approver: {type: text, description: Who approved it.}
  TopUp:
    description: The top-up about to be made.
    variables:
      amount: {type: number, currency: USD, description: The amount added to the box.}
      source: {type: enum, values: [Bank withdrawal, Till, Owner], description: Where the cash comes from.}
  Posting:
    description: The outcome of the payout or top-up.
    variables:
      posted: {type: boolean, description: Whether it was posted to the books.}
actions:
  PayOut:
    description: Pay out the voucher.
    requires: [Voucher.amount]
    clears: [Posting]
  Replenish:
    description: Top up the cash box.
    clears: [Posting]
