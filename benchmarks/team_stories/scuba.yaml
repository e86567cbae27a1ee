app: scuba
locale: en_US
predicates:
  Trip:
    description: The boat dive about to be booked.
    variables:
      site: {type: text, description: 'The dive site, such as "Coral Garden".'}
      date: {type: date, description: The day of the dive.}
      departs: {type: time, description: When the boat leaves.}
      divers: {type: number, description: How many divers are booked.}
      max_depth: {type: number, description: The maximum depth in meters.}
      gear_rental: {type: boolean, description: Whether rental gear is included.}
      price: {type: number, currency: USD, description: The price of the trip.}
      park_fee: {type: number, currency: USD, description: The marine park fee.}
  Fill:
    description: The tank fill about to be ordered.
    variables:
      gas: {type: enum, values: [Air, Nitrox, Trimix], description: The breathing gas.}
      tanks: {type: number, description: How many tanks.}
      oxygen: {type: number, description: The oxygen content in percent.}
      cost: {type: number, currency: USD, description: The cost of the fill.}
  Diver:
    description: The profile of the signed-in diver.
    variables:
      certification: {type: enum, values: [Open Water, Advanced, Rescue], description: The certification level.}
      logged_dives: {type: number, description: How many dives are logged.}
      waiver_signed: {type: boolean, description: Whether the waiver is signed.}
  Result:
    description: The outcome of the booking or the order.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  BookDive:
    description: Book the boat dive.
    clears: [Result]
  OrderFill:
    description: Order the tank fill.
    requires: [Fill.gas]
    clears: [Result]
