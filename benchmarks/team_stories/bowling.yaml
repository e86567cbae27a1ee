app: bowling
locale: en_US
predicates:
  Session:
    description: The lane booking about to be made.
    variables:
      alley: {type: text, description: 'The bowling alley, such as "Star Lanes".'}
      date: {type: date, description: The day of the booking.}
      time: {type: time, description: When play starts.}
      bowlers: {type: number, description: The number of bowlers.}
      games: {type: number, description: The number of games.}
      bumpers: {type: boolean, description: Whether the bumpers are up.}
      price: {type: number, currency: USD, description: The price of the booking.}
  League:
    description: A league in the list of open leagues.
    key: [name]
    variables:
      name: {type: text, description: The name of the league.}
      level: {type: enum, values: [Beginner, Intermediate, Advanced], description: The standard of play.}
      dues: {type: number, currency: USD, description: The dues for the season.}
      spots: {type: number, description: The places still open.}
  Result:
    description: The outcome of booking or joining.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  BookLane:
    description: Book the lane.
    requires: [Session.alley]
    clears: [Result]
  JoinLeague:
    description: Join a league and pay its dues.
    row: League
    clears: [Result]
