app: installments
locale: en_US
predicates:
  Purchase:
    description: The pay-later plan about to be opened.
    variables:
      merchant: {type: text, description: The shop where the purchase is made.}
      amount: {type: number, currency: USD, description: The price of the purchase.}
      payments: {type: number, description: Into how many payments it is split.}
      apr: {type: number, description: The yearly interest rate in percent.}
      first_due: {type: date, description: The day of the first payment.}
      autopay: {type: boolean, description: Whether payments are taken automatically.}
  Account:
    description: The shopper's account.
    variables:
      spending_limit: {type: number, currency: USD, description: How much can still be financed.}
  Loan:
    description: An open plan in the plans list.
    key: [merchant]
    variables:
      merchant: {type: text, description: The shop of the open plan.}
      remaining: {type: number, currency: USD, description: What is left to pay.}
      overdue: {type: boolean, description: Whether a payment is late.}
  Decision:
    description: The outcome of opening or paying off a plan.
    variables:
      result: {type: enum, values: [Approved, Declined], description: Whether it was approved or declined.}
actions:
  OpenPlan:
    description: Finance the purchase.
    requires: [Purchase.merchant]
    clears: [Decision]
  PayOff:
    description: Pay off an open plan in full.
    row: Loan
    clears: [Decision]
