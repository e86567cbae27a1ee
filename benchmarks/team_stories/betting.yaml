app: betting
locale: en_GB
predicates:
  Slip:
    description: The bet slip.
    variables:
      selection: {type: text, description: The team or player backed.}
      stake: {type: number, currency: GBP, description: The amount staked.}
      odds: {type: number, description: The decimal odds.}
      market: {type: enum, values: [Win, Draw no bet, Each way], description: The kind of bet.}
      free_bet: {type: boolean, description: Whether a free bet token is used.}
  Account:
    description: The player's account.
    variables:
      balance: {type: number, currency: GBP, description: The cash balance.}
  OpenBet:
    description: A bet that has not settled.
    key: [selection]
    variables:
      selection: {type: text, description: What was backed.}
      offer: {type: number, currency: GBP, description: The cash out offer.}
  BetReceipt:
    description: The result of placing the bet.
    variables:
      status: {type: enum, values: [Accepted, Rejected], description: The bet's status.}
actions:
  PlaceBet:
    description: Place the bet.
    requires: [Slip.selection, Slip.stake]
    clears: [BetReceipt]
  CashOut:
    description: Cash out an open bet.
    row: OpenBet
