app: rafting
locale: en_US
predicates:
  Trip:
    description: The rafting trip about to be booked.
    variables:
      river: {type: text, description: 'The river, such as "Snake".'}
      date: {type: date, description: The day of the trip.}
      launch: {type: time, description: When the raft launches.}
      length: {type: enum, values: [Half day, Full day, Overnight], description: How long the trip is.}
      paddlers: {type: number, description: How many people are in the party.}
      rapids_class: {type: number, description: The hardest class of rapids on the run.}
      wetsuits: {type: boolean, description: Whether wetsuit rental is included.}
      total: {type: number, currency: USD, description: The price for the whole party.}
  Booking:
    description: A booked trip in the My Trips list.
    key: [river]
    variables:
      river: {type: text, description: The river of the booked trip.}
      refundable: {type: boolean, description: Whether the booking can be refunded.}
  TripResult:
    description: The outcome of booking a trip.
    variables:
      booked: {type: boolean, description: Whether the trip was booked.}
actions:
  BookTrip:
    description: Book the rafting trip.
    requires: [Trip.river]
    clears: [TripResult]
  CancelBooking:
    description: Cancel a booked trip.
    row: Booking
