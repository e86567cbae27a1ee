app: taxes
locale: en_US
predicates:
  TaxReturn:
    description: The tax return about to be filed.
    variables:
      year: {type: number, description: The tax year.}
      status: {type: enum, values: [Single, Married filing jointly, Head of household], description: The filing status.}
      dependents: {type: number, description: The number of dependents claimed.}
      deduction: {type: enum, values: [Standard, Itemized], description: The kind of deduction taken.}
      refund: {type: number, currency: USD, description: The expected refund.}
      filing_fee: {type: number, currency: USD, description: What the service charges for filing.}
      audit_protection: {type: boolean, description: Whether audit protection is added.}
  Estimate:
    description: The estimated tax payment about to be made.
    variables:
      quarter: {type: enum, values: [Q1, Q2, Q3, Q4], description: The quarter it is for.}
      amount: {type: number, currency: USD, description: The amount paid.}
      method: {type: enum, values: [Bank account, Credit card], description: How it is paid.}
      date: {type: date, description: The day the money is taken.}
      processing_fee: {type: number, currency: USD, description: The fee for processing the payment.}
  Submission:
    description: The outcome of the filing or payment.
    variables:
      accepted: {type: boolean, description: Whether it was accepted.}
actions:
  FileReturn:
    description: E-file the tax return.
    clears: [Submission]
  PayEstimate:
    description: Make an estimated tax payment.
    requires: [Estimate.amount]
    clears: [Submission]
