app: referees
locale: en_US
predicates:
  Offer:
    description: A match offered to the referee, in the list of open offers.
    key: [home_team]
    variables:
      home_team: {type: text, description: 'The home team, such as "Oakdale FC".'}
      role: {type: enum, values: [Center, Assistant, Fourth official], description: The referee's role in the match.}
      kickoff: {type: time, description: When the match starts.}
      miles: {type: number, description: How far away the ground is.}
      pay: {type: number, currency: USD, description: The match fee.}
  Report:
    description: The match report about to be filed.
    variables:
      match: {type: text, description: 'The match number, such as "M-10".'}
      home_goals: {type: number, description: Goals scored by the home team.}
      away_goals: {type: number, description: Goals scored by the away team.}
      red_cards: {type: number, description: How many red cards were shown.}
      abandoned: {type: boolean, description: Whether the match was abandoned.}
  Result:
    description: The outcome of accepting an offer or filing a report.
    variables:
      saved: {type: boolean, description: Whether the league recorded it.}
actions:
  AcceptOffer:
    description: Accept an offered match.
    row: Offer
    clears: [Result]
  DeclineOffer:
    description: Decline an offered match.
    row: Offer
  FileReport:
    description: File the match report.
    requires: [Report.match]
    clears: [Result]
