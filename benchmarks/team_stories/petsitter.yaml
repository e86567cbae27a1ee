app: petsitter
locale: en_US
predicates:
  Request:
    description: The booking about to be requested.
    variables:
      sitter: {type: text, description: The name of the sitter.}
      pet: {type: text, description: The name of the pet.}
      service: {type: enum, values: [Walk, Boarding, Drop-in visit], description: The kind of care.}
      date: {type: date, description: The first day.}
      nights: {type: number, description: How many nights it lasts.}
      price: {type: number, currency: USD, description: The total price.}
      rating: {type: number, description: The sitter's star rating.}
      recurring: {type: boolean, description: Whether it repeats every week.}
  Upcoming:
    description: An upcoming booking in the list.
    key: [sitter]
    variables:
      sitter: {type: text, description: Its sitter.}
      cancellation_fee: {type: number, currency: USD, description: What cancelling costs.}
  Confirmation:
    description: The outcome of the request.
    variables:
      booked: {type: boolean, description: Whether the booking was made.}
actions:
  BookSitter:
    description: Book the sitter.
    requires: [Request.sitter]
    clears: [Confirmation]
  CancelBooking:
    description: Cancel an upcoming booking.
    row: Upcoming
