app: coachhire
locale: en_US
predicates:
  Charter:
    description: The bus charter about to be booked.
    variables:
      origin: {type: text, description: 'Where the group is picked up, such as "City Hall".'}
      destination: {type: text, description: Where the group is taken.}
      vehicle: {type: enum, values: [Minibus, School bus, Motorcoach], description: The kind of bus.}
      passengers: {type: number, description: The number of passengers.}
      date: {type: date, description: The day of the trip.}
      departure: {type: time, description: The time the bus leaves.}
      round_trip: {type: boolean, description: Whether the bus also brings the group back.}
      lift: {type: boolean, description: Whether the bus has a wheelchair lift.}
      price: {type: number, currency: USD, description: The price of the charter.}
  Trip:
    description: A booked trip in the list of upcoming trips.
    key: [reference]
    variables:
      reference: {type: text, description: 'The booking reference, such as "CH-100".'}
      refundable: {type: boolean, description: Whether the trip is refundable.}
  Confirmation:
    description: The outcome of a booking or a cancellation.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  BookCharter:
    description: Book the charter.
    requires: [Charter.destination]
    clears: [Confirmation]
  CancelTrip:
    description: Cancel a booked trip.
    row: Trip
    clears: [Confirmation]
