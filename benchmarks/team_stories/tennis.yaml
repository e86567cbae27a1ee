app: tennis
locale: en_US
predicates:
  Court:
    description: The court booking about to be made.
    variables:
      club: {type: text, description: 'The club, such as "Hillcrest".'}
      surface: {type: enum, values: [Hard, Clay, Grass], description: The court surface.}
      indoor: {type: boolean, description: Whether the court is indoors.}
      date: {type: date, description: The day of play.}
      time: {type: time, description: The start time.}
      minutes: {type: number, description: 'How long the court is booked, in minutes.'}
      rackets: {type: number, description: How many rackets are rented.}
      price: {type: number, currency: USD, description: The price of the booking.}
  Invite:
    description: A match invitation in the invitations list.
    key: [player]
    variables:
      player: {type: text, description: The player who sent it.}
      rating: {type: number, description: That player's skill rating.}
      format: {type: enum, values: [Singles, Doubles], description: The kind of match.}
  BookingResult:
    description: The outcome of the court booking.
    variables:
      booked: {type: boolean, description: Whether the court was booked.}
actions:
  BookCourt:
    description: Book and pay for the court.
    clears: [BookingResult]
  AcceptInvite:
    description: Accept a match invitation.
    row: Invite
  DeclineInvite:
    description: Decline a match invitation.
    row: Invite
