app: reviews
locale: en_US
predicates:
  Draft:
    description: The review about to be posted.
    variables:
      business: {type: text, description: 'The business being reviewed, such as "Corner Deli".'}
      stars: {type: number, description: The rating from 1 to 5 stars.}
      headline: {type: text, description: The headline of the review.}
      visited: {type: date, description: The day of the visit.}
      company: {type: enum, values: [Solo, Couple, Family, Friends], description: Who the reviewer went with.}
      photos: {type: number, description: How many photos are attached.}
      anonymous: {type: boolean, description: Whether the reviewer's name is hidden.}
  Posted:
    description: A review in the list of the user's posted reviews.
    key: [business]
    variables:
      business: {type: text, description: The business that the posted review is about.}
      likes: {type: number, description: How many likes the review has.}
  PostResult:
    description: The outcome of posting.
    variables:
      published: {type: boolean, description: Whether the review was published.}
actions:
  PostReview:
    description: Post the review.
    requires: [Draft.business]
    clears: [PostResult]
  RemoveReview:
    description: Remove or delete a posted review.
    row: Posted
