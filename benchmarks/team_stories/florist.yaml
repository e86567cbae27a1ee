app: florist
locale: en_US
predicates:
  Bouquet:
    description: The flower order.
    variables:
      flowers: {type: enum, values: [Roses, Tulips, Lilies], description: The kind of flowers.}
      stems: {type: number, description: The number of stems.}
      recipient: {type: text, description: Who receives them.}
      address: {type: text, description: The delivery address.}
      delivery_date: {type: date, description: The day of delivery.}
      vase: {type: boolean, description: Whether a vase is added.}
      note: {type: text, description: The note on the card.}
      total: {type: number, currency: USD, description: The total price.}
  Subscription:
    description: The weekly flower subscription.
    variables:
      deliveries_left: {type: number, description: The prepaid deliveries left.}
  Confirmation:
    description: The outcome.
    variables:
      ok: {type: boolean, description: Whether it went through.}
actions:
  OrderFlowers:
    description: Order the flowers.
    requires: [Bouquet.flowers, Bouquet.recipient]
    clears: [Confirmation]
  CancelSubscription:
    description: Cancel the subscription.
    clears: [Confirmation]
