app: fieldtrips
locale: en_US
predicates:
  Trip:
    description: The school trip about to be proposed.
    variables:
      destination: {type: text, description: Where the class goes.}
      date: {type: date, description: The day of the trip.}
      students: {type: number, description: How many students go.}
      chaperones: {type: number, description: How many adults go.}
      transport: {type: enum, values: [School bus, Train, Walking], description: How the class gets there.}
      cost: {type: number, currency: USD, description: The cost for each student.}
      back_by: {type: time, description: When the class is back at school.}
  Slip:
    description: The permission slip about to be signed.
    variables:
      student: {type: text, description: The student's name.}
      lunch: {type: enum, values: [Packed, School lunch], description: What the student eats.}
      photo_consent: {type: boolean, description: Whether photos of the student are allowed.}
  Rider:
    description: A student on the trip roster.
    key: [name]
    variables:
      name: {type: text, description: The student's name.}
      slip_returned: {type: boolean, description: Whether the permission slip has come back.}
  Submission:
    description: The outcome of the proposal or slip.
    variables:
      sent: {type: boolean, description: Whether it was sent to the school office.}
actions:
  ProposeTrip:
    description: Send the trip for approval.
    requires: [Trip.destination]
    clears: [Submission]
  SignSlip:
    description: Sign the permission slip.
    clears: [Submission]
  DropStudent:
    description: Take a student off the roster.
    row: Rider
