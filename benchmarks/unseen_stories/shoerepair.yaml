app: shoerepair
locale: en_US
predicates:
  Repair:
    description: The repair order about to be submitted.
    variables:
      brand: {type: text, description: 'The brand of the shoes, such as "Clarks".'}
      service: {type: enum, values: [Resole, Heel replacement, Stretch, Polish], description: The work to do.}
      sole: {type: enum, values: [Leather, Rubber, Crepe], description: The material of the new sole.}
      pairs: {type: number, description: How many pairs are sent in.}
      rush: {type: boolean, description: Whether it is a rush job.}
      ready: {type: date, description: The day the shoes will be ready.}
      estimate: {type: number, currency: USD, description: The estimated cost.}
  Review:
    description: The review about to be posted.
    variables:
      cobbler: {type: text, description: The cobbler being reviewed.}
      stars: {type: number, description: The rating from 1 to 5.}
      comment: {type: text, description: The text of the review.}
      anonymous: {type: boolean, description: Whether the reviewer's name is hidden.}
  Result:
    description: The outcome of the order or the review.
    variables:
      received: {type: boolean, description: Whether the shop received it.}
actions:
  SubmitRepair:
    description: Submit the repair order.
    requires: [Repair.service]
    clears: [Result]
  PostReview:
    description: Post the review.
    requires: [Review.cobbler]
    clears: [Result]
