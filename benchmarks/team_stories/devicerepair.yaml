app: devicerepair
locale: en_US
predicates:
  Repair:
    description: The repair about to be authorized.
    variables:
      device: {type: text, description: 'The device, such as "Pixel 6".'}
      part: {type: enum, values: [Screen, Battery, Camera, Charging port], description: The part to replace.}
      genuine: {type: boolean, description: Whether a genuine part is used.}
      under_warranty: {type: boolean, description: Whether the device is under warranty.}
      labor: {type: number, currency: USD, description: The charge for labor.}
      total: {type: number, currency: USD, description: The total cost of the repair.}
      ready: {type: date, description: The day it will be ready.}
  TradeIn:
    description: The trade-in about to be accepted.
    variables:
      model: {type: text, description: The model traded in.}
      condition: {type: enum, values: [Like new, Good, Damaged], description: The condition it is in.}
      value: {type: number, currency: USD, description: What the shop offers for it.}
      payout: {type: enum, values: [Store credit, Bank transfer], description: How the customer is paid.}
      wiped: {type: boolean, description: Whether its data has been erased.}
  Ticket:
    description: The outcome of the repair or trade-in request.
    variables:
      created: {type: boolean, description: Whether the ticket was created.}
actions:
  AuthorizeRepair:
    description: Authorize the shop to do the repair.
    clears: [Ticket]
  AcceptTradeIn:
    description: Trade the device in.
    requires: [TradeIn.model]
    clears: [Ticket]
