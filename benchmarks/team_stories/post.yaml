app: postage
locale: en_US
predicates:
  Label:
    description: The shipping label about to be bought.
    variables:
      recipient: {type: text, description: Who the parcel goes to.}
      city: {type: text, description: The destination city.}
      service: {type: enum, values: [Ground, Priority, Overnight], description: The delivery speed.}
      weight_lb: {type: number, description: The parcel's weight in pounds.}
      cost: {type: number, currency: USD, description: The price of the label.}
      insured_value: {type: number, currency: USD, description: The value that is insured.}
      signature: {type: boolean, description: Whether a signature is required on delivery.}
      arrives: {type: date, description: The estimated delivery date.}
  Shipment:
    description: An unused label in the history.
    key: [tracking]
    variables:
      tracking: {type: text, description: 'The tracking number, such as "ZX100".'}
  Purchase:
    variables:
      state: {type: enum, values: [Purchased, Declined], description: The result of the purchase.}
actions:
  BuyLabel: {description: Buy the shipping label., requires: [Label.recipient], clears: [Purchase]}
  VoidLabel: {description: Void an unused label for a refund., row: Shipment}
