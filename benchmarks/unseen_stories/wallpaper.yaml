app: wallpaper
locale: en_GB
predicates:
  Basket:
    description: The wallpaper order about to be paid for.
    variables:
      pattern: {type: text, description: 'The pattern, such as "Willow".'}
      material: {type: enum, values: [Paper, Vinyl, Peel and stick, Grasscloth], description: What it is made of.}
      rolls: {type: number, description: How many rolls.}
      same_batch: {type: boolean, description: Whether all rolls come from one batch.}
      promo: {type: text, description: The promo code.}
      total: {type: number, currency: GBP, description: The order total.}
  Return:
    description: The return about to be submitted.
    variables:
      order: {type: text, description: 'The order number, such as "WP1000".'}
      rolls: {type: number, description: How many rolls go back.}
      reason: {type: enum, values: [Left over, Damaged, Wrong colour], description: Why they go back.}
      refund: {type: number, currency: GBP, description: The amount refunded.}
  Result:
    description: The outcome of the purchase or return.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  Buy:
    description: Pay for the wallpaper.
    requires: [Basket.pattern]
    clears: [Result]
  StartReturn:
    description: Submit the return.
    requires: [Return.order]
    clears: [Result]
