app: tradein
locale: en_US
predicates:
  Quote:
    description: The trade-in quote about to be accepted.
    variables:
      model: {type: text, description: 'The device model, such as "Pixel 6".'}
      storage: {type: number, unit: GB, description: The storage in gigabytes.}
      condition: {type: enum, values: [Like new, Good, Cracked, Dead], description: The state of the device.}
      unlocked: {type: boolean, description: Whether the device is carrier unlocked.}
      offer: {type: number, currency: USD, description: What the store offers for it.}
      payment: {type: enum, values: [Gift card, Bank transfer, Check], description: How the customer is paid.}
  Kit:
    description: The shipping kit about to be ordered.
    variables:
      box: {type: enum, values: [Small, Medium, Large], description: The size of the box.}
      city: {type: text, description: The city that the kit is sent to.}
      delivery: {type: date, description: The day the kit is delivered.}
      insured: {type: boolean, description: Whether the shipment is insured.}
  Result:
    description: The outcome of accepting the quote or ordering the kit.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  AcceptQuote:
    description: Accept the quote and trade in the device.
    requires: [Quote.model]
    clears: [Result]
  OrderKit:
    description: Order the shipping kit.
    clears: [Result]
