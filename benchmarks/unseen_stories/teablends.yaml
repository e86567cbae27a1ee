app: teablends
locale: en_GB
predicates:
  Blend:
    description: The custom tea order about to be placed.
    variables:
      base: {type: enum, values: [Black, Green, Oolong, Rooibos], description: The base tea.}
      flavor: {type: text, description: 'The added flavor, such as "Vanilla".'}
      grams: {type: number, description: The weight in grams.}
      format: {type: enum, values: [Loose leaf, Sachets], description: How the tea is packed.}
      decaf: {type: boolean, description: Whether it is decaffeinated.}
      total: {type: number, currency: GBP, description: The order total.}
  Review:
    description: The review about to be posted.
    variables:
      tea: {type: text, description: The name of the tea under review.}
      stars: {type: number, description: 'The rating, from 1 to 5.'}
      anonymous: {type: boolean, description: Whether the reviewer's name is hidden.}
  Result:
    description: The outcome of the order or review.
    variables:
      success: {type: boolean, description: Whether it went through.}
actions:
  PlaceOrder:
    description: Order the custom blend.
    requires: [Blend.base]
    clears: [Result]
  PostReview:
    description: Post the review.
    requires: [Review.tea]
    clears: [Result]
