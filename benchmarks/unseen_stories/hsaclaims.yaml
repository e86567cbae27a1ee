app: hsaclaims
locale: en_US
predicates:
  Account:
    description: The health savings account as it is now.
    variables:
      available: {type: number, currency: USD, description: The available balance.}
  Claim:
    description: The reimbursement claim about to be submitted.
    variables:
      provider: {type: text, description: 'Who gave the care, such as "Elm Clinic".'}
      category: {type: enum, values: [Medical, Dental, Vision, Pharmacy], description: The kind of expense.}
      amount: {type: number, currency: USD, description: The amount claimed.}
      service_date: {type: date, description: The day of the care.}
      patient: {type: enum, values: [Self, Spouse, Child], description: Who received the care.}
      receipt: {type: boolean, description: Whether a receipt is attached.}
  Contribution:
    description: The contribution about to be made.
    variables:
      amount: {type: number, currency: USD, description: The amount contributed.}
      tax_year: {type: number, description: The tax year that it counts toward.}
      frequency: {type: enum, values: [Once, Monthly], description: How often it is made.}
  Status:
    description: The outcome of the claim or contribution.
    variables:
      approved: {type: boolean, description: Whether it was approved.}
actions:
  SubmitClaim:
    description: Submit the claim.
    requires: [Claim.amount]
    clears: [Status]
  Contribute:
    description: Make the contribution.
    requires: [Contribution.amount]
    clears: [Status]
