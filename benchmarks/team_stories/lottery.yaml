app: lottery
locale: en_US
predicates:
  Wallet:
    description: The player's wallet as it is now.
    variables:
      balance: {type: number, currency: USD, description: The money in the wallet.}
  Ticket:
    description: The lottery ticket about to be bought.
    variables:
      game: {type: text, description: 'The game, such as "Daily Three".'}
      lines: {type: number, description: How many lines are played.}
      draw: {type: date, description: The day of the draw.}
      picks: {type: enum, values: [Quick pick, Manual, Favorites], description: How the numbers are chosen.}
      multiplier: {type: boolean, description: Whether the prize multiplier is added.}
      jackpot: {type: number, currency: USD, description: The current jackpot.}
      cost: {type: number, currency: USD, description: The cost of the ticket.}
  Withdrawal:
    description: The withdrawal about to be made.
    variables:
      amount: {type: number, currency: USD, description: The amount withdrawn.}
      to: {type: enum, values: [Bank account, PayPal, Check], description: Where the money goes.}
  Result:
    description: The outcome of the purchase or withdrawal.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  BuyTicket:
    description: Buy the ticket.
    requires: [Ticket.game]
    clears: [Result]
  Withdraw:
    description: Withdraw money from the wallet.
    requires: [Withdrawal.amount]
    clears: [Result]
