app: carpool
locale: en_US
predicates:
  Ride:
    description: The shared ride about to be reserved.
    variables:
      origin: {type: text, description: The town that the ride leaves from.}
      destination: {type: text, description: The town that the ride goes to.}
      date: {type: date, description: The day of the ride.}
      departs: {type: time, description: When the car leaves.}
      seats: {type: number, description: How many seats are reserved.}
      price: {type: number, currency: USD, description: The total price.}
      driver_rating: {type: number, description: 'The driver''s rating, out of 5.'}
      pets_allowed: {type: boolean, description: Whether pets may come along.}
  Trip:
    description: A reserved trip in the trips list.
    key: [destination]
    variables:
      destination: {type: text, description: Where the reserved trip goes.}
      driver: {type: text, description: Who drives it.}
  Confirmation:
    description: The outcome of reserving or cancelling.
    variables:
      status: {type: enum, values: [Confirmed, Failed], description: Whether the request was confirmed or failed.}
actions:
  ReserveSeat:
    description: Reserve seats on the ride.
    requires: [Ride.destination]
    clears: [Confirmation]
  CancelTrip:
    description: Cancel a reserved trip.
    row: Trip
    clears: [Confirmation]
