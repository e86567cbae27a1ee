app: returns
locale: en_US
predicates:
  Order:
    description: The order being viewed.
    variables:
      number: {type: text, description: 'The order number, such as "A1001".'}
      state: {type: enum, values: [Processing, Shipped, Delivered, Cancelled], description: Where the order stands.}
      delivered_on: {type: date, description: The day it arrived.}
  Return:
    description: The return about to be submitted.
    variables:
      item: {type: text, description: The product being returned.}
      quantity: {type: number, description: How many are returned.}
      reason: {type: enum, values: [Damaged, Wrong size, Changed my mind], description: Why it is returned.}
      refund_to: {type: enum, values: [Original payment, Store credit], description: Where the refund goes.}
      refund: {type: number, currency: USD, description: The amount refunded.}
      shipping_cost: {type: number, currency: USD, description: What the return label costs.}
      pickup: {type: boolean, description: Whether a courier picks it up.}
  ReturnResult:
    description: The outcome of the return request.
    variables:
      accepted: {type: boolean, description: Whether the return was accepted.}
actions:
  SubmitReturn:
    description: Submit the return request.
    requires: [Return.item]
    clears: [ReturnResult]
  CancelOrder:
    description: Cancel the order.
    requires: [Order.number]
