app: daycare
locale: en_US
predicates:
  DropIn:
    description: The drop-in day about to be booked.
    variables:
      child: {type: text, description: 'The first name of the child, such as "Ava".'}
      room: {type: enum, values: [Infant, Toddler, Preschool], description: The room the child joins.}
      date: {type: date, description: The day of care.}
      drop_off: {type: time, description: When the child is dropped off.}
      lunch: {type: boolean, description: Whether lunch is provided.}
      fee: {type: number, currency: USD, description: The fee for the day.}
      spots_left: {type: number, description: Open spots in the room that day.}
  Absence:
    description: The absence about to be reported.
    variables:
      child: {type: text, description: The first name of the absent child.}
      reason: {type: enum, values: [Sick, Vacation, Appointment], description: Why the child is away.}
      days: {type: number, description: How many days the child is away.}
      credit: {type: number, currency: USD, description: The tuition credit given back.}
  Contact:
    description: A person in the authorized pickup list.
    key: [name]
    variables:
      name: {type: text, description: The full name of the person.}
      verified: {type: boolean, description: Whether their ID has been verified.}
  Result:
    description: The outcome of the booking or report.
    variables:
      saved: {type: boolean, description: Whether it was saved.}
actions:
  BookDropIn:
    description: Book the drop-in day.
    requires: [DropIn.child]
    clears: [Result]
  ReportAbsence:
    description: Report the absence.
    requires: [Absence.child]
    clears: [Result]
  RemoveContact:
    description: Remove a person from the authorized pickup list.
    row: Contact
