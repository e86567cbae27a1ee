app: escaperoom
locale: en_US
predicates:
  Game:
    description: The game about to be reserved.
    variables:
      room: {type: text, description: 'The name of the room, such as "The Vault".'}
      date: {type: date, description: The day of the game.}
      time: {type: time, description: When the game starts.}
      players: {type: number, description: The number of players.}
      difficulty: {type: enum, values: [Easy, Normal, Expert], description: How hard the puzzles are.}
      private: {type: boolean, description: Whether the group has the room to itself.}
      price: {type: number, currency: USD, description: The price for the group.}
  Voucher:
    description: The gift voucher about to be bought.
    variables:
      recipient: {type: text, description: Who gets the voucher.}
      value: {type: number, currency: USD, description: What the voucher is worth.}
      format: {type: enum, values: [Email, Printed], description: How the voucher is delivered.}
  Result:
    description: The outcome of the reservation or purchase.
    variables:
      success: {type: boolean, description: Whether it went through.}
actions:
  ReserveGame:
    description: Reserve the game.
    requires: [Game.room]
    clears: [Result]
  BuyVoucher:
    description: Buy the gift voucher.
    requires: [Voucher.value]
    clears: [Result]
