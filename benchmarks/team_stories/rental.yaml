app: lettings
locale: en_GB
predicates:
  Rent:
    description: The rent payment about to be made.
    variables:
      amount: {type: number, currency: GBP, description: The sum to pay.}
      method: {type: enum, values: [Bank transfer, Debit card, Credit card], description: How it is paid.}
      surcharge: {type: number, currency: GBP, description: The card fee.}
      date: {type: date, description: The day the payment leaves.}
      autopay: {type: boolean, description: Whether it repeats every month.}
  Ledger:
    description: The tenant's account.
    variables:
      owed: {type: number, currency: GBP, description: The outstanding balance.}
  Repair:
    description: The maintenance request about to be filed.
    variables:
      title: {type: text, description: A short summary of the problem.}
      area: {type: enum, values: [Kitchen, Bathroom, Bedroom], description: Where the problem is.}
      priority: {type: enum, values: [Low, Normal, Urgent], description: How soon it is needed.}
      entry_allowed: {type: boolean, description: Whether staff may enter when nobody is home.}
  Ticket:
    description: An open maintenance request.
    key: [title]
    variables:
      title: {type: text, description: Its summary.}
  Result:
    description: The outcome of the last submission.
    variables:
      ok: {type: boolean, description: Whether it went through.}
actions:
  PayRent: {description: Pay the rent., requires: [Rent.amount], clears: [Result]}
  FileRepair: {description: File or report a maintenance request., requires: [Repair.title], clears: [Result]}
  WithdrawTicket: {description: Withdraw an open request., row: Ticket}
