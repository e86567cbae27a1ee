app: billboards
locale: en_US
predicates:
  Placement:
    description: The billboard placement about to be reserved.
    variables:
      location: {type: text, description: 'Where the board stands, such as "Elm Junction".'}
      format: {type: enum, values: [Digital, Poster, Wallscape], description: The kind of board.}
      start: {type: date, description: The first day of the run.}
      weeks: {type: number, description: How many weeks it runs.}
      illuminated: {type: boolean, description: Whether the board is lit at night.}
      impressions: {type: number, description: Estimated views per week.}
      cost: {type: number, currency: USD, description: The cost of the whole run.}
  Hold:
    description: A tentative hold in the holds list.
    key: [client]
    variables:
      client: {type: text, description: The client that the hold is for.}
      expires: {type: date, description: The day the hold lapses.}
  Reservation:
    description: The outcome of the reservation.
    variables:
      accepted: {type: boolean, description: Whether the media owner accepted it.}
actions:
  Reserve:
    description: Reserve the billboard.
    requires: [Placement.location]
    clears: [Reservation]
  ReleaseHold:
    description: Release a tentative hold.
    row: Hold
