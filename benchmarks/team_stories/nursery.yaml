app: nursery
locale: en_US
predicates:
  Order:
    description: The plant order about to be placed.
    variables:
      plant: {type: text, description: 'The name of the plant, such as "Boxwood".'}
      quantity: {type: number, description: How many plants.}
      pot: {type: enum, values: [Small, Medium, Large], description: The pot size.}
      fulfilment: {type: enum, values: [Collection, Delivery], description: How the customer gets the plants.}
      date: {type: date, description: The day of collection or delivery.}
      planting: {type: boolean, description: Whether the planting service is included.}
      in_stock: {type: number, description: How many the nursery has in stock.}
      total: {type: number, currency: USD, description: The order total.}
  Hold:
    description: A plant on hold in the holds list.
    key: [plant]
    variables:
      plant: {type: text, description: The plant that is held.}
      expires: {type: date, description: When the hold runs out.}
  OrderResult:
    description: The outcome of the order.
    variables:
      placed: {type: boolean, description: Whether the order was placed.}
actions:
  PlaceOrder:
    description: Buy the plants.
    requires: [Order.plant]
    clears: [OrderResult]
  ReleaseHold:
    description: Release a plant that is on hold.
    row: Hold
