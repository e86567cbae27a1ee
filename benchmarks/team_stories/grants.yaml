app: grants
locale: en_US
predicates:
  Application:
    description: The grant application under review.
    variables:
      applicant: {type: text, description: The organization that applied.}
      program: {type: enum, values: [Arts, Education, Environment, Health], description: The funding program.}
      requested: {type: number, currency: USD, description: The amount that the applicant asked for.}
      score: {type: number, description: The panel's score out of 100.}
      first_time: {type: boolean, description: Whether it is a first-time applicant.}
  Award:
    description: The award about to be made.
    variables:
      amount: {type: number, currency: USD, description: The amount awarded.}
      match: {type: number, currency: USD, description: The matching funds that the grantee must raise.}
      schedule: {type: enum, values: [Lump sum, Quarterly, Annual], description: How the award is paid out.}
      starts: {type: date, description: The start of the grant period.}
      report_due: {type: date, description: When the final report is due.}
  Rejection:
    description: The rejection about to be sent.
    variables:
      reason: {type: enum, values: [Ineligible, Incomplete, Out of funds], description: Why it is declined.}
      feedback: {type: boolean, description: Whether the panel's feedback is included.}
  Decision:
    description: The outcome of awarding or declining.
    variables:
      recorded: {type: boolean, description: Whether the decision was recorded.}
actions:
  AwardGrant:
    description: Award the grant.
    clears: [Decision]
  Decline:
    description: Decline the application.
    clears: [Decision]
