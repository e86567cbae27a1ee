app: diaperbox
locale: en_US
predicates:
  Plan:
    description: The diaper subscription as it is now.
    variables:
      size: {type: number, description: The current diaper size.}
      next_delivery: {type: date, description: The day of the next delivery.}
      credit: {type: number, currency: USD, description: The store credit.}
  Box:
    description: The box changes about to be saved.
    variables:
      size: {type: number, description: The new diaper size.}
      style: {type: enum, values: [Regular, Overnight, Pull-up], description: The kind of diaper.}
      packs: {type: number, description: How many packs per box.}
      wipes: {type: boolean, description: Whether wipes are included.}
      every_weeks: {type: number, description: The weeks between deliveries.}
      price: {type: number, currency: USD, description: The price per box.}
  Skip:
    description: The skip about to be confirmed.
    variables:
      reason: {type: enum, values: [Too many left, Traveling, Budget], description: Why the delivery is skipped.}
      resume: {type: date, description: The day deliveries resume.}
  Update:
    description: The outcome of the change or skip.
    variables:
      saved: {type: boolean, description: Whether it was saved.}
actions:
  UpdateBox:
    description: Save the changes to the box.
    clears: [Update]
  SkipDelivery:
    description: Skip the next delivery.
    clears: [Update]
