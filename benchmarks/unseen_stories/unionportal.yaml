app: unionportal
locale: en_US
predicates:
  Member:
    description: The membership as it stands.
    variables:
      standing: {type: enum, values: [Good, In arrears, Suspended], description: The member's standing.}
      owed: {type: number, currency: USD, description: The dues still owed.}
  Dues:
    description: The dues payment about to be made.
    variables:
      amount: {type: number, currency: USD, description: The amount paid.}
      method: {type: enum, values: [Card, Bank transfer, Payroll deduction], description: How it is paid.}
      recurring: {type: boolean, description: Whether it repeats every month.}
  Grievance:
    description: The grievance about to be filed.
    variables:
      topic: {type: enum, values: [Overtime, Safety, Scheduling, Discipline], description: What it is about.}
      steward: {type: text, description: The steward who handles it.}
      incident: {type: date, description: The day of the incident.}
      confidential: {type: boolean, description: Whether it is kept confidential.}
  Result:
    description: The outcome of the payment or filing.
    variables:
      accepted: {type: boolean, description: Whether it was accepted.}
actions:
  PayDues:
    description: Pay union dues.
    requires: [Dues.amount]
    clears: [Result]
  FileGrievance:
    description: File the grievance.
    requires: [Grievance.topic]
    clears: [Result]
