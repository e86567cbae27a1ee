app: chessclub
locale: en_US
predicates:
  Member:
    description: The signed-in member's profile.
    variables:
      rating: {type: number, description: The member's current rating.}
      dues_paid: {type: boolean, description: Whether this year's dues are paid.}
  Entry:
    description: The tournament entry about to be submitted.
    variables:
      tournament: {type: text, description: 'The name of the tournament, such as "Autumn Cup".'}
      section: {type: enum, values: [Open, Reserve, Junior], description: The section entered.}
      byes: {type: number, description: How many byes are requested.}
      fee: {type: number, currency: USD, description: The entry fee.}
  Challenge:
    description: The game challenge about to be sent.
    variables:
      opponent: {type: text, description: The member who is challenged.}
      pace: {type: enum, values: [Blitz, Rapid, Classical], description: The time control.}
      color: {type: enum, values: [White, Black, Random], description: The color that the challenger plays.}
      rated: {type: boolean, description: Whether the game is rated.}
      date: {type: date, description: The day of the game.}
  Result:
    description: The outcome of the entry or challenge.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  EnterTournament:
    description: Enter the tournament.
    requires: [Entry.tournament]
    clears: [Result]
  SendChallenge:
    description: Challenge another member to a game.
    requires: [Challenge.opponent]
    clears: [Result]
