app: motorhome
locale: en_US
predicates:
  Hire:
    description: The motorhome hire about to be reserved.
    variables:
      vehicle: {type: enum, values: [Campervan, Alcove, Coach, Trailer], description: The kind of vehicle.}
      depot: {type: text, description: 'The depot where it is picked up, such as "Reno".'}
      start: {type: date, description: The pickup day.}
      nights: {type: number, description: How many nights it is hired for.}
      berths: {type: number, description: How many people it sleeps.}
      pets: {type: boolean, description: Whether pets come along.}
      total: {type: number, currency: USD, description: The total price.}
      deposit: {type: number, currency: USD, description: The security deposit.}
  Trip:
    description: A reserved trip in the list of upcoming trips.
    key: [reference]
    variables:
      reference: {type: text, description: 'The booking reference, such as "MH-100".'}
      refundable: {type: boolean, description: Whether the trip is refundable.}
  HireResult:
    description: The outcome of the reservation.
    variables:
      reserved: {type: boolean, description: Whether the motorhome was reserved.}
actions:
  Reserve:
    description: Reserve the motorhome.
    requires: [Hire.vehicle]
    clears: [HireResult]
  CancelTrip:
    description: Cancel an upcoming trip.
    row: Trip
