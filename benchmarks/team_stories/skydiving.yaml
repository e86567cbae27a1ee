app: skydiving
locale: en_US
predicates:
  Weather:
    description: The conditions at the drop zone.
    variables:
      wind: {type: number, unit: mph, description: The wind speed in miles per hour.}
      sky: {type: enum, values: [Clear, Cloudy, Rain], description: The state of the sky.}
  Jump:
    description: The jump about to be booked.
    variables:
      kind: {type: enum, values: [Tandem, Solo, Static line], description: The kind of jump.}
      altitude: {type: number, unit: ft, description: The exit altitude in feet.}
      date: {type: date, description: The day of the jump.}
      instructor: {type: text, description: 'The instructor, such as "Dale".'}
      weight: {type: number, unit: lb, description: The jumper's weight in pounds.}
      video: {type: boolean, description: Whether the jump is filmed.}
      price: {type: number, currency: USD, description: The price of the jump.}
  Refund:
    description: The refund about to be requested.
    variables:
      reason: {type: enum, values: [Weather, Illness, Changed mind], description: Why a refund is wanted.}
      paid_as: {type: enum, values: [Original card, Store credit], description: How the refund is paid.}
      amount: {type: number, currency: USD, description: The amount refunded.}
  Reply:
    description: The outcome of the booking or refund request.
    variables:
      accepted: {type: boolean, description: Whether it was accepted.}
actions:
  BookJump:
    description: Book the jump.
    requires: [Jump.kind]
    clears: [Reply]
  RequestRefund:
    description: Ask for a refund.
    clears: [Reply]
