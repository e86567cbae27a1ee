app: hangar
locale: en_US
predicates:
  Fuel:
    description: The fuel order about to be placed.
    variables:
      tail_number: {type: text, description: 'The aircraft, such as "N100AB".'}
      grade: {type: enum, values: [Avgas, Jet A], description: The kind of fuel.}
      gallons: {type: number, description: The amount of fuel.}
      price_per_gallon: {type: number, currency: USD, description: The price of one gallon.}
      time: {type: time, description: When the fuel truck comes.}
  Stay:
    description: The hangar stay about to be reserved.
    variables:
      tail_number: {type: text, description: The aircraft to be kept in the hangar.}
      arrival: {type: date, description: The day the aircraft arrives.}
      nights: {type: number, description: The number of nights.}
      heated: {type: boolean, description: Whether the hangar is heated.}
      total: {type: number, currency: USD, description: The cost of the stay.}
  Request:
    description: The outcome of the fuel order or reservation.
    variables:
      approved: {type: boolean, description: Whether the airfield approved it.}
actions:
  OrderFuel:
    description: Order the fuel.
    requires: [Fuel.tail_number]
    clears: [Request]
  ReserveHangar:
    description: Reserve hangar space.
    requires: [Stay.tail_number]
    clears: [Request]
