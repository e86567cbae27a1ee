app: grocer
locale: en_US
predicates:
  Product:
    description: A product in the catalogue.
    key: [name]
    variables:
      name: {type: text, description: The product's name.}
      price: {type: number, currency: USD, description: The price of one.}
  CartItem:
    description: A line in the cart.
    key: [name]
    variables:
      name: {type: text, description: The product's name.}
      quantity: {type: number, description: How many are in the cart.}
  Checkout:
    description: The order about to be placed.
    variables:
      total: {type: number, currency: USD, description: The order total.}
      delivery_fee: {type: number, currency: USD, description: The delivery charge.}
      tip: {type: number, currency: USD, description: The tip for the driver.}
      slot: {type: time, description: When the delivery window starts.}
      address: {type: text, description: Where it is delivered.}
      payment: {type: enum, values: [Card, Cash, Gift card], description: How it is paid.}
      substitutions: {type: boolean, description: Whether substitutions are allowed.}
      promo_code: {type: text, description: A discount code.}
  OrderResult:
    description: The outcome of the order.
    variables:
      accepted: {type: boolean, description: Whether the order was accepted.}
actions:
  AddToCart: {description: Add a product to the cart., row: Product, reversible: true}
  RemoveItem: {description: Remove a line from the cart., row: CartItem}
  PlaceOrder: {description: Place the order and pay., clears: [OrderResult]}
