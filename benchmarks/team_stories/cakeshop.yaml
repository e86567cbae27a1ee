app: cakeshop
locale: en_US
predicates:
  Cake:
    description: The cake order about to be placed.
    variables:
      flavor: {type: enum, values: [Chocolate, Vanilla, Lemon, Red velvet], description: The flavor of the sponge.}
      servings: {type: number, description: How many people the cake serves.}
      inscription: {type: text, description: The words piped on top.}
      gluten_free: {type: boolean, description: Whether it is baked without gluten.}
      pickup_date: {type: date, description: The day it is collected.}
      pickup_time: {type: time, description: The time it is collected.}
      total: {type: number, currency: USD, description: The price of the order.}
  Refund:
    description: The refund request about to be sent.
    variables:
      order_number: {type: text, description: 'The order, such as "C-100".'}
      reason: {type: enum, values: [Damaged, Wrong cake, Late], description: What went wrong.}
      amount: {type: number, currency: USD, description: The amount asked back.}
  Outcome:
    description: The outcome of the order or refund request.
    variables:
      accepted: {type: boolean, description: Whether the bakery accepted it.}
actions:
  OrderCake:
    description: Place the cake order.
    requires: [Cake.flavor]
    clears: [Outcome]
  RequestRefund:
    description: Ask for money back on an order.
    requires: [Refund.order_number]
    clears: [Outcome]
