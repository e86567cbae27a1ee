app: loans
locale: en_US
predicates:
  Offer:
    description: The loan offer on screen.
    variables:
      amount: {type: number, currency: USD, description: The amount borrowed.}
      term_months: {type: number, description: The term in months.}
      apr: {type: number, description: The annual percentage rate.}
      monthly_payment: {type: number, currency: USD, description: The monthly payment.}
      purpose: {type: enum, values: [Car, Home improvement, Education], description: What it is for.}
      autopay: {type: boolean, description: Whether autopay is enabled.}
  Applicant:
    description: The applicant's profile.
    variables:
      credit_score: {type: number, description: The credit score.}
  Repayment:
    description: An extra repayment.
    variables:
      amount: {type: number, currency: USD, description: The amount repaid.}
      account: {type: enum, values: [Checking, Savings], description: The account it comes from.}
  Decision:
    description: The outcome.
    variables:
      approved: {type: boolean, description: Whether it was approved.}
actions:
  AcceptOffer:
    description: Accept the loan offer.
    requires: [Offer.amount]
    clears: [Decision]
  Repay:
    description: Make the extra repayment.
    requires: [Repayment.amount]
    clears: [Decision]
