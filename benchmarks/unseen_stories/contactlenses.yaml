app: contactlenses
locale: en_US
predicates:
  Prescription:
    description: The lens prescription on file.
    variables:
      verified: {type: boolean, description: Whether the doctor has verified it.}
      expires: {type: date, description: The day it expires.}
  Order:
    description: The lens order about to be placed.
    variables:
      brand: {type: text, description: 'The lens brand, such as "AquaSoft".'}
      boxes: {type: number, description: How many boxes.}
      eye: {type: enum, values: [Left, Right, Both], description: Which eye the lenses are for.}
      shipping: {type: enum, values: [Standard, Express, Overnight], description: The shipping speed.}
      arrives: {type: date, description: The expected delivery day.}
      total: {type: number, currency: USD, description: The order total.}
  Renewal:
    description: The online prescription renewal about to be requested.
    variables:
      doctor: {type: text, description: The doctor who reviews it.}
      fee: {type: number, currency: USD, description: The renewal fee.}
  Result:
    description: The outcome of the order or renewal request.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  PlaceOrder:
    description: Place the lens order.
    requires: [Order.brand]
    clears: [Result]
  RequestRenewal:
    description: Request a prescription renewal.
    clears: [Result]
