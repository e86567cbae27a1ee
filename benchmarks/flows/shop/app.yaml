# The cart's heading comes from the app's source. Its names and prices have no ids, so a flow can
# tell how many products it buys, and not which.
app: shop
predicates:
  Cart:
    on: {text: Checkout}
    variables:
      products:
        type: number
        read: {text: [Cart (1), Cart (2), Cart (3)], pattern: '\((\d+)\)'}
  Order:
    variables:
      status: {type: text, read: {text: Checkout Successful}}
actions:
  Checkout: {tap: {text: Checkout}, requires: [Cart.products], clears: [Order]}
