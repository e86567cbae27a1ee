app: wineclub
locale: en_US
predicates:
  Order:
    description: The wine order about to be placed.
    variables:
      wine: {type: text, description: 'The name of the wine, such as "Estate Merlot".'}
      vintage: {type: number, description: The year of the wine.}
      bottles: {type: number, description: How many bottles are ordered.}
      shipping: {type: enum, values: [Ground, Overnight, Cellar pickup], description: How the wine gets to the member.}
      gift_box: {type: boolean, description: Whether it comes in a gift box.}
      total: {type: number, currency: USD, description: The order total.}
  Tasting:
    description: The tasting about to be reserved.
    variables:
      venue: {type: enum, values: [Terrace, Barrel room, Vineyard], description: Where the tasting is held.}
      date: {type: date, description: The day of the tasting.}
      time: {type: time, description: When the tasting starts.}
      guests: {type: number, description: How many people attend.}
  Member:
    description: The member's account.
    variables:
      tier: {type: enum, values: [Silver, Gold, Founder], description: The membership tier.}
      points: {type: number, description: The loyalty points in the account.}
  Result:
    description: The outcome of the order or reservation.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  PlaceOrder:
    description: Place the wine order.
    requires: [Order.wine]
    clears: [Result]
  ReserveTasting:
    description: Reserve the tasting.
    clears: [Result]
