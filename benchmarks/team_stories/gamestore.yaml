app: gamestore
locale: en_US
predicates:
  Checkout:
    description: The game about to be bought.
    variables:
      game: {type: text, description: The title of the game.}
      edition: {type: enum, values: [Standard, Deluxe, Ultimate], description: The edition.}
      platform: {type: enum, values: [PC, Xbox, PlayStation, Switch], description: What it is played on.}
      price: {type: number, currency: USD, description: The price charged.}
      discount: {type: number, description: The discount in percent.}
      gift: {type: boolean, description: Whether it is bought as a gift.}
  Refund:
    description: The refund request about to be sent.
    variables:
      game: {type: text, description: The game to refund.}
      hours_played: {type: number, description: How many hours it has been played.}
      reason: {type: enum, values: [Bought by mistake, Technical problems, Not fun], description: Why a refund is wanted.}
  Wish:
    description: A game on the wishlist.
    key: [game]
    variables:
      game: {type: text, description: The title of the wished-for game.}
  Result:
    description: The outcome of the purchase or refund request.
    variables:
      ok: {type: boolean, description: Whether it went through.}
actions:
  BuyGame:
    description: Buy the game.
    requires: [Checkout.game]
    clears: [Result]
  RequestRefund:
    description: Ask for a refund.
    requires: [Refund.game]
    clears: [Result]
  RemoveWish:
    description: Take a game off the wishlist.
    row: Wish
