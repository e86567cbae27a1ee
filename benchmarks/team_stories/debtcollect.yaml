app: debtcollect
locale: en_US
predicates:
  Case:
    description: The collection case that is open on screen.
    variables:
      debtor: {type: text, description: 'Who owes the money, such as "Acme Tiles".'}
      balance: {type: number, currency: USD, description: The amount outstanding.}
      days_overdue: {type: number, description: How many days the debt is overdue.}
      disputed: {type: boolean, description: Whether the debtor disputes the debt.}
  Plan:
    description: The payment plan about to be offered.
    variables:
      installment: {type: number, currency: USD, description: The amount of each payment.}
      frequency: {type: enum, values: [Weekly, Biweekly, Monthly], description: How often a payment is due.}
      first_payment: {type: date, description: The day the first payment is due.}
      waive_interest: {type: boolean, description: Whether interest is waived.}
  WriteOffForm:
    description: The write-off about to be recorded.
    variables:
      reason: {type: enum, values: [Bankruptcy, Untraceable, Small balance], description: Why the debt is written off.}
  Result:
    description: The outcome of the offer or write-off.
    variables:
      recorded: {type: boolean, description: Whether it was recorded on the case.}
actions:
  OfferPlan:
    description: Offer the debtor a payment plan.
    requires: [Case.debtor]
    clears: [Result]
  WriteOff:
    description: Write off the debt.
    requires: [Case.debtor]
    clears: [Result]
