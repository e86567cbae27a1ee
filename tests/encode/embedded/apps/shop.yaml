app: shop
locale: en_US
predicates:
  Item:
    description: An item in the basket.
    key: [name]
    variables:
      name: {type: text}
      price: {type: number, currency: USD}
  Checkout:
    variables:
      total: {type: number, currency: USD}
      shipping: {type: enum, values: [Standard, Express]}
  Order:
    variables:
      paid: {type: boolean}
actions:
  Remove: {description: Remove an item from the basket., row: Item}
  Pay: {description: Charge the card., clears: [Order]}
