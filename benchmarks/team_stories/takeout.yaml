app: takeout
locale: en_US
predicates:
  CartItem:
    description: A dish in the cart.
    key: [dish]
    variables:
      dish: {type: text, description: The dish.}
      quantity: {type: number, description: How many.}
  Checkout:
    description: The checkout screen.
    variables:
      restaurant: {type: text, description: The restaurant.}
      mode: {type: enum, values: [Delivery, Pickup], description: How the food arrives.}
      subtotal: {type: number, currency: USD, description: The food subtotal.}
      delivery_fee: {type: number, currency: USD, description: The delivery fee.}
      tip: {type: number, currency: USD, description: The courier tip.}
      total: {type: number, currency: USD, description: The order total.}
      eta_minutes: {type: number, description: The estimated wait in minutes.}
      utensils: {type: boolean, description: Whether utensils are requested.}
  OrderStatus:
    description: The result of ordering.
    variables:
      placed: {type: boolean, description: Whether the order was placed.}
actions:
  PlaceOrder:
    description: Place the order and pay.
    clears: [OrderStatus]
  RemoveItem:
    description: Remove a dish from the cart.
    row: CartItem
