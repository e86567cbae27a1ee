app: shop
predicates:
  Product:
    variables:
      offer: {type: text, read: {text: Add to Cart}}
  Order:
    variables:
      status: {type: text, read: {text: Checkout Successful}}
actions:
  Checkout: {tap: {text: Checkout}, clears: [Order]}
