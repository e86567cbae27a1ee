app: volunteers
locale: en_US
predicates:
  Opening:
    description: An event in the list of events that need helpers.
    key: [event]
    variables:
      event: {type: text, description: 'The name of the event, such as "Coat Drive".'}
      date: {type: date, description: The day of the event.}
      cause: {type: enum, values: [Animals, Environment, Seniors, Hunger], description: What the event is for.}
      outdoors: {type: boolean, description: Whether it is held outdoors.}
      spots: {type: number, description: How many places are left.}
  Timesheet:
    description: The volunteer time about to be logged.
    variables:
      charity: {type: text, description: The charity that the time was given to.}
      worked_on: {type: date, description: The day the work was done.}
      time_spent: {type: duration, description: How long the volunteer worked.}
      miles: {type: number, description: The miles driven for the work.}
      certificate: {type: boolean, description: Whether a certificate is requested.}
  Result:
    description: The outcome of signing up or logging time.
    variables:
      recorded: {type: boolean, description: Whether it was recorded.}
actions:
  SignUp:
    description: Sign up for an event.
    row: Opening
    clears: [Result]
  LogTime:
    description: Log the volunteer time.
    requires: [Timesheet.charity]
    clears: [Result]
