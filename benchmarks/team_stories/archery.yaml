app: archery
locale: en_US
predicates:
  Lane:
    description: The lane booking about to be made.
    variables:
      range: {type: enum, values: [Indoor, Outdoor, Field course], description: Which range the lane is on.}
      distance: {type: number, description: The distance to the target in yards.}
      date: {type: date, description: The day of the session.}
      start: {type: time, description: When the session starts.}
      archers: {type: number, description: How many people will shoot.}
      bow_rental: {type: boolean, description: Whether bows are rented from the club.}
      price: {type: number, currency: USD, description: The price of the session.}
  Entry:
    description: The tournament entry about to be submitted.
    variables:
      tournament: {type: text, description: 'The name of the tournament, such as "Harvest Shoot".'}
      division: {type: enum, values: [Recurve, Compound, Barebow], description: The equipment division.}
      fee: {type: number, currency: USD, description: The entry fee.}
      spots_left: {type: number, description: Places still open in the tournament.}
  Result:
    description: The outcome of the booking or entry.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  BookLane:
    description: Book the shooting lane.
    requires: [Lane.date]
    clears: [Result]
  EnterTournament:
    description: Sign up for the tournament.
    requires: [Entry.tournament]
    clears: [Result]
