app: rowingclub
locale: en_US
predicates:
  Outing:
    description: The boat outing about to be reserved.
    variables:
      boat: {type: text, description: 'The name of the boat, such as "Osprey".'}
      boat_class: {type: enum, values: [Single, Double, Quad, Eight], description: The class of boat.}
      date: {type: date, description: The day of the outing.}
      time: {type: time, description: When the boat goes out.}
      coached: {type: boolean, description: Whether a coach comes along.}
      wind_knots: {type: number, description: The forecast wind in knots.}
  Damage:
    description: The damage report about to be filed.
    variables:
      boat: {type: text, description: The damaged boat.}
      part: {type: enum, values: [Hull, Rigger, Seat, Rudder], description: The damaged part.}
      rowable: {type: boolean, description: Whether the boat can still be rowed.}
      note: {type: text, description: A note for the boatman.}
  Result:
    description: The outcome of the reservation or the report.
    variables:
      accepted: {type: boolean, description: Whether it was accepted.}
actions:
  ReserveBoat:
    description: Reserve the boat for the outing.
    clears: [Result]
  ReportDamage:
    description: File the damage report.
    requires: [Damage.boat]
    clears: [Result]
