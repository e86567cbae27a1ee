app: catering
locale: en_US
predicates:
  Order:
    description: The catering order about to be placed.
    variables:
      menu: {type: text, description: 'The name of the menu, such as "Soup and Salad".'}
      guests: {type: number, description: The number of guests.}
      style: {type: enum, values: [Buffet, Plated, Boxed], description: How the food is served.}
      date: {type: date, description: The day of the event.}
      arrival: {type: time, description: When the food arrives.}
      staff: {type: boolean, description: Whether serving staff are included.}
      per_head: {type: number, currency: USD, description: The price for each guest.}
      total: {type: number, currency: USD, description: The total price.}
  Tasting:
    description: A booked tasting in the list of tastings.
    key: [menu]
    variables:
      menu: {type: text, description: The menu to be tasted.}
      date: {type: date, description: The day of the tasting.}
  OrderResult:
    description: The outcome of the order.
    variables:
      placed: {type: boolean, description: Whether the order was placed.}
actions:
  PlaceOrder:
    description: Place the catering order.
    requires: [Order.menu]
    clears: [OrderResult]
  CancelTasting:
    description: Cancel a booked tasting.
    row: Tasting
