app: pricewatch
locale: en_US
predicates:
  Alert:
    description: The price alert about to be created.
    variables:
      product: {type: text, description: 'The product to watch, such as "Toaster".'}
      target: {type: number, currency: USD, description: The price at which the alert fires.}
      retailer: {type: text, description: The store to watch.}
      channel: {type: enum, values: [Push, Email, SMS], description: How the shopper is told.}
      until: {type: date, description: The last day of the alert.}
      refurbished: {type: boolean, description: Whether refurbished offers count.}
  Watched:
    description: A product in the watch list.
    key: [product]
    variables:
      product: {type: text, description: The name of the watched product.}
      price: {type: number, currency: USD, description: Its current price.}
      in_stock: {type: boolean, description: Whether it is in stock.}
  AlertResult:
    description: The outcome of creating the alert.
    variables:
      created: {type: boolean, description: Whether the alert was created.}
  OrderResult:
    description: The outcome of buying a product.
    variables:
      placed: {type: boolean, description: Whether the order was placed.}
actions:
  CreateAlert:
    description: Create the price alert.
    requires: [Alert.product]
    clears: [AlertResult]
  Buy:
    description: Buy a watched product.
    row: Watched
    clears: [OrderResult]
  StopWatching:
    description: Remove a product from the watch list.
    row: Watched
