app: fantasy
locale: en_US
predicates:
  Claim:
    description: The waiver claim about to be submitted in a fantasy football league.
    variables:
      player: {type: text, description: 'The player who is claimed, such as "Joe Tanner".'}
      position: {type: enum, values: [Quarterback, Running back, Receiver, Kicker], description: The player's position.}
      bid: {type: number, currency: USD, description: The amount bid.}
      budget_left: {type: number, currency: USD, description: The waiver budget that remains.}
      projected_points: {type: number, description: The player's projected points.}
      injured: {type: boolean, description: Whether the player is injured.}
  Trade:
    description: The trade about to be proposed.
    variables:
      team: {type: text, description: The other team.}
      give: {type: text, description: The player I give away.}
      receive: {type: text, description: The player I receive.}
      expires: {type: date, description: The day the offer expires.}
      draft_pick: {type: boolean, description: Whether a draft pick is included.}
  Roster:
    description: A player on my roster.
    key: [player]
    variables:
      player: {type: text, description: The name of the rostered player.}
  Transaction:
    description: The outcome of the claim or trade proposal.
    variables:
      submitted: {type: boolean, description: Whether it was submitted.}
actions:
  SubmitClaim:
    description: Submit the waiver claim.
    clears: [Transaction]
  ProposeTrade:
    description: Propose the trade.
    clears: [Transaction]
  DropPlayer:
    description: Drop a player from the roster.
    row: Roster
