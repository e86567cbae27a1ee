app: wishlist
locale: en_US
predicates:
  Wish:
    description: An item on the user's wish list.
    key: [name]
    variables:
      name: {type: text, description: 'The name of the item, such as "Yoga mat".'}
      price: {type: number, currency: USD, description: The item's current price.}
      in_stock: {type: boolean, description: Whether the item is in stock.}
  Alert:
    description: The price alert about to be created.
    variables:
      product: {type: text, description: The product to watch.}
      target: {type: number, currency: USD, description: The target price.}
      channel: {type: enum, values: [Push, Email, SMS], description: How the user is told.}
      expires: {type: date, description: The day the alert expires.}
      used_ok: {type: boolean, description: Whether used offers count.}
  Result:
    description: The outcome of the purchase or the new alert.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  Buy:
    description: Buy an item from the wish list.
    row: Wish
    clears: [Result]
  RemoveWish:
    description: Remove an item from the wish list.
    row: Wish
  CreateAlert:
    description: Create the price alert.
    requires: [Alert.product]
    clears: [Result]
