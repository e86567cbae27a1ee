app: babysitter
locale: en_US
predicates:
  Sit:
    description: The babysitting booking about to be made.
    variables:
      sitter: {type: text, description: The sitter's name.}
      date: {type: date, description: The day of the sit.}
      start: {type: time, description: When the sitter arrives.}
      hours: {type: number, description: How many hours the sit lasts.}
      children: {type: number, description: How many children are looked after.}
      hourly_rate: {type: number, currency: USD, description: What the sitter charges an hour.}
      first_aid: {type: boolean, description: Whether the sitter has a first-aid certificate.}
  Upcoming:
    description: A booked sit in the upcoming list.
    key: [sitter]
    variables:
      sitter: {type: text, description: The booked sitter.}
      date: {type: date, description: The day of the booked sit.}
      cancellation_fee: {type: number, currency: USD, description: What it costs to cancel.}
  BookingResult:
    description: The outcome of the booking.
    variables:
      booked: {type: boolean, description: Whether the sit was booked.}
actions:
  BookSitter:
    description: Book the sitter.
    requires: [Sit.date]
    clears: [BookingResult]
  CancelSit:
    description: Cancel an upcoming sit.
    row: Upcoming
