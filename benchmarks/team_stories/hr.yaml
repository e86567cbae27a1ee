app: timeoff
locale: en_US
predicates:
  Leave:
    description: The leave request about to be submitted.
    variables:
      kind: {type: enum, values: [Vacation, Sick, Unpaid], description: The type of leave.}
      start_date: {type: date, description: The first day off.}
      days: {type: number, description: How many days are taken.}
      cover: {type: text, description: The colleague who covers.}
      half_day: {type: boolean, description: Whether the last day is a half day.}
      balance: {type: number, description: Days of leave still available.}
  Request:
    description: A team member's request that awaits a decision.
    key: [employee]
    variables:
      employee: {type: text, description: Who asked.}
      days: {type: number, description: How many days are asked for.}
  LeaveResult:
    description: The outcome of the submission.
    variables:
      submitted: {type: boolean, description: Whether it was submitted.}
actions:
  SubmitLeave: {description: Submit the leave request., requires: [Leave.kind], clears: [LeaveResult]}
  Approve: {description: Approve a request., row: Request}
  Decline: {description: Decline a request., row: Request}
