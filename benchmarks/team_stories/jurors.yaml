app: jurors
locale: en_US
predicates:
  Summons:
    description: The juror's summons as it is now.
    variables:
      report_date: {type: date, description: The day the juror must report.}
      deferrals: {type: number, description: How many deferrals have been used.}
  Deferral:
    description: The request to postpone jury service that is about to be sent.
    variables:
      new_date: {type: date, description: The new day to report.}
      reason: {type: enum, values: [Medical, Travel, Childcare, Work], description: Why service is postponed.}
      courthouse: {type: text, description: 'The courthouse to serve at, such as "Central".'}
      document: {type: boolean, description: Whether a supporting document is attached.}
  Claim:
    description: The expense claim about to be submitted.
    variables:
      days: {type: number, description: The number of days served.}
      miles: {type: number, description: The miles driven.}
      parking: {type: number, currency: USD, description: The parking costs claimed.}
      payout: {type: enum, values: [Check, Direct deposit, Prepaid card], description: How the juror is paid.}
  Decision:
    description: The outcome of the request or claim.
    variables:
      granted: {type: boolean, description: Whether it was granted.}
actions:
  RequestDeferral:
    description: Ask to postpone jury service.
    clears: [Decision]
  SubmitClaim:
    description: Submit the expense claim.
    clears: [Decision]
