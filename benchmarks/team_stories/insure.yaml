app: insure
locale: en_US
predicates:
  Claim:
    description: The claim about to be filed.
    variables:
      category: {type: enum, values: [Collision, Theft, Glass, Weather], description: The kind of damage.}
      incident_date: {type: date, description: The day of the incident.}
      amount: {type: number, currency: USD, description: The amount claimed.}
      deductible: {type: number, currency: USD, description: What the customer pays first.}
      photos: {type: number, description: The number of attached photos.}
      police_report: {type: boolean, description: Whether a police report is attached.}
      garage: {type: text, description: The garage that does the repair.}
  Policy:
    description: The customer's policy.
    variables:
      status: {type: enum, values: [Active, Lapsed], description: The state of the policy.}
  OpenClaim:
    description: An open claim in the list.
    key: [number]
    variables:
      number: {type: text, description: 'The claim number, such as "CL-1001".'}
  Submission:
    description: The outcome of filing.
    variables:
      received: {type: boolean, description: Whether the claim was received.}
actions:
  FileClaim:
    description: File the claim.
    requires: [Claim.category]
    clears: [Submission]
  WithdrawClaim:
    description: Withdraw an open claim.
    row: OpenClaim
