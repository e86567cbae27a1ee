app: interpreters
locale: en_US
predicates:
  Assignment:
    description: The interpreter request about to be sent.
    variables:
      language: {type: text, description: 'The language needed, such as "French".'}
      mode: {type: enum, values: [On-site, Video, Phone], description: How the interpreter takes part.}
      date: {type: date, description: The day of the appointment.}
      time: {type: time, description: When the appointment starts.}
      minutes: {type: number, description: How many minutes it lasts.}
      certified: {type: boolean, description: Whether the interpreter must be certified.}
      hourly_rate: {type: number, currency: USD, description: The price per hour.}
  Timesheet:
    description: A timesheet in the list awaiting review.
    key: [interpreter]
    variables:
      interpreter: {type: text, description: The interpreter who sent it.}
      hours: {type: number, description: The hours claimed.}
  RequestResult:
    description: The outcome of the interpreter request.
    variables:
      assigned: {type: boolean, description: Whether an interpreter was assigned.}
actions:
  RequestInterpreter:
    description: Send the interpreter request.
    requires: [Assignment.language]
    clears: [RequestResult]
  Approve:
    description: Approve a timesheet for payment.
    row: Timesheet
  Dispute:
    description: Dispute a timesheet.
    row: Timesheet
