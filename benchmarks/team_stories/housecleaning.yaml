app: housecleaning
locale: en_US
predicates:
  Visit:
    description: The cleaning about to be booked.
    variables:
      service: {type: enum, values: [Standard, Deep, Move-out], description: The kind of clean.}
      date: {type: date, description: The day of the visit.}
      arrival: {type: time, description: When the cleaner arrives.}
      bedrooms: {type: number, description: How many bedrooms the home has.}
      frequency: {type: enum, values: [One-time, Weekly, Monthly], description: How often it repeats.}
      supplies: {type: boolean, description: Whether the cleaner brings supplies.}
      quote: {type: number, currency: USD, description: The price of the visit.}
  Review:
    description: The review about to be posted.
    variables:
      cleaner: {type: text, description: The cleaner being reviewed.}
      stars: {type: number, description: 'The rating, from 1 to 5.'}
      tip: {type: number, currency: USD, description: The tip for the cleaner.}
  Response:
    description: The outcome of the booking or review.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  BookCleaning:
    description: Book the cleaning.
    requires: [Visit.service]
    clears: [Response]
  PostReview:
    description: Post the review and pay the tip.
    requires: [Review.cleaner]
    clears: [Response]
