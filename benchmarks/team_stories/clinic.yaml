app: clinic
locale: en_US
predicates:
  Appointment:
    description: The appointment about to be booked.
    variables:
      doctor: {type: text, description: 'The doctor, such as "Dr. Lee".'}
      date: {type: date, description: The day of the appointment.}
      time: {type: time, description: The start time.}
      visit_type: {type: enum, values: [In person, Video, Phone], description: How the visit takes place.}
      reason: {type: text, description: The reason for the visit.}
      fee: {type: number, currency: USD, description: The fee for the visit.}
      in_network: {type: boolean, description: Whether the doctor is in the insurance network.}
  Upcoming:
    description: An upcoming appointment in the list.
    key: [doctor]
    variables:
      doctor: {type: text, description: The doctor of the appointment.}
      date: {type: date, description: Its day.}
  BookingResult:
    description: The outcome of the booking.
    variables:
      status: {type: enum, values: [Confirmed, Pending, Rejected], description: The status of the booking.}
actions:
  Book:
    description: Book the appointment.
    requires: [Appointment.doctor]
    clears: [BookingResult]
  CancelAppointment:
    description: Cancel an upcoming appointment.
    row: Upcoming
