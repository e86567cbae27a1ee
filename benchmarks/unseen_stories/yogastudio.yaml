app: yogastudio
locale: en_US
predicates:
  Class:
    description: The class about to be reserved.
    variables:
      style: {type: enum, values: [Vinyasa, Yin, Hatha, Prenatal], description: The style of yoga.}
      teacher: {type: text, description: 'The teacher, such as "Asha".'}
      date: {type: date, description: The day of the class.}
      time: {type: time, description: When the class starts.}
      spots_left: {type: number, description: How many spots are open.}
      credits: {type: number, description: The credits it costs.}
      mat_rental: {type: boolean, description: Whether a mat is rented.}
  Booking:
    description: A class in the upcoming bookings list.
    key: [title]
    variables:
      title: {type: text, description: The name of the booked class.}
      late_fee: {type: number, currency: USD, description: The fee for dropping it now.}
  Result:
    description: The outcome of the reservation or waitlist request.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  Reserve:
    description: Reserve a spot in the class.
    clears: [Result]
  JoinWaitlist:
    description: Join the class's waitlist.
    clears: [Result]
  DropBooking:
    description: Drop an upcoming booking.
    row: Booking
