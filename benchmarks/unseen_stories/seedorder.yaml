app: seedorder
locale: en_US
predicates:
  Order:
    description: The seed order about to be placed.
    variables:
      variety: {type: text, description: 'The seed variety, such as "Roma".'}
      packets: {type: number, description: How many packets are ordered.}
      treatment: {type: enum, values: [Untreated, Pelleted, Primed], description: How the seed is prepared.}
      organic: {type: boolean, description: Whether the seed is certified organic.}
      germination: {type: number, description: The tested germination rate in percent.}
      ships: {type: date, description: The day the order ships.}
      total: {type: number, currency: USD, description: The order total.}
  Wish:
    description: A variety on the wishlist.
    key: [variety]
    variables:
      variety: {type: text, description: The name of the wishlisted variety.}
      in_stock: {type: boolean, description: Whether it is in stock.}
  OrderResult:
    description: The outcome of the order.
    variables:
      placed: {type: boolean, description: Whether the order was placed.}
actions:
  PlaceOrder:
    description: Place the seed order.
    requires: [Order.variety]
    clears: [OrderResult]
  RemoveWish:
    description: Remove a variety from the wishlist.
    row: Wish
