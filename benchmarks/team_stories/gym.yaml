app: gym
locale: en_US
predicates:
  Booking:
    description: The class about to be booked.
    variables:
      class_name: {type: text, description: 'The class, such as "Pilates".'}
      instructor: {type: text, description: Who teaches it.}
      date: {type: date, description: The day of the class.}
      start: {type: time, description: When it starts.}
      level: {type: enum, values: [Beginner, Intermediate, Advanced], description: How hard it is.}
      credits: {type: number, description: How many credits it costs.}
      spots_left: {type: number, description: Places still open in the class.}
      mat_rental: {type: boolean, description: Whether a mat is rented.}
  Upcoming:
    description: A booked class in My Schedule.
    key: [class_name]
    variables:
      class_name: {type: text, description: The booked class.}
      late_fee: {type: number, currency: USD, description: The charge for cancelling now.}
  BookingResult:
    variables:
      status: {type: enum, values: [Booked, Waitlisted, Failed], description: The outcome of the booking.}
actions:
  BookClass: {description: Book the class., requires: [Booking.class_name], clears: [BookingResult]}
  CancelBooking: {description: Cancel a booked class., row: Upcoming}
