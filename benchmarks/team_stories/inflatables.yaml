app: inflatables
locale: en_US
predicates:
  Rental:
    description: The bounce house rental about to be booked.
    variables:
      model: {type: text, description: 'The inflatable, such as "Rainbow Bouncer".'}
      date: {type: date, description: The day of the party.}
      setup: {type: time, description: When it is set up.}
      hours: {type: number, description: How many hours it is rented for.}
      surface: {type: enum, values: [Grass, Concrete, Indoor floor], description: What it stands on.}
      attendant: {type: boolean, description: Whether a staff attendant stays with it.}
      capacity: {type: number, description: How many children it holds.}
      price: {type: number, currency: USD, description: The rental price.}
  Booking:
    description: An upcoming booking in the bookings list.
    key: [event]
    variables:
      event: {type: text, description: The name of the event.}
      cancellation_fee: {type: number, currency: USD, description: What cancelling would cost.}
  RentalResult:
    description: The outcome of the rental.
    variables:
      booked: {type: boolean, description: Whether the rental was booked.}
actions:
  Rent:
    description: Book the inflatable.
    requires: [Rental.model]
    clears: [RentalResult]
  CancelBooking:
    description: Cancel an upcoming booking.
    row: Booking
