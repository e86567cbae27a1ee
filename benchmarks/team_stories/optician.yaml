app: optician
locale: en_US
predicates:
  Glasses:
    description: The pair of glasses about to be ordered.
    variables:
      frame: {type: text, description: 'The name of the frame, such as "Marlow".'}
      color: {type: enum, values: [Black, Tortoise, Gold, Navy], description: The color of the frame.}
      lenses: {type: enum, values: [Single vision, Progressive, Readers], description: The type of lenses.}
      anti_glare: {type: boolean, description: Whether the lenses have an anti-glare coating.}
      frame_price: {type: number, currency: USD, description: The price of the frame.}
      lens_price: {type: number, currency: USD, description: The price of the lenses.}
      total: {type: number, currency: USD, description: The total to pay.}
      ready: {type: date, description: The day the glasses are ready.}
  Contacts:
    description: The contact lens order about to be placed.
    variables:
      brand: {type: text, description: The brand of contact lenses.}
      boxes: {type: number, description: The number of boxes.}
      rebate: {type: number, currency: USD, description: The manufacturer's rebate.}
      auto_ship: {type: boolean, description: Whether refills ship automatically.}
  Prescription:
    description: The prescription on file.
    variables:
      verified: {type: boolean, description: Whether the doctor has verified it.}
      expires: {type: date, description: The day it expires.}
  OrderStatus:
    description: The outcome of the order.
    variables:
      placed: {type: boolean, description: Whether the order was placed.}
actions:
  OrderGlasses:
    description: Order the glasses.
    requires: [Glasses.frame]
    clears: [OrderStatus]
  OrderContacts:
    description: Order the contact lenses.
    clears: [OrderStatus]
