app: furnitureassembly
locale: en_US
predicates:
  Job:
    description: The assembly job about to be booked.
    variables:
      item: {type: enum, values: [Bed, Wardrobe, Desk, Bookcase, Crib], description: The furniture to assemble.}
      assembler: {type: text, description: 'Who does the job, such as "Joe".'}
      date: {type: date, description: The day of the job.}
      start: {type: time, description: When the assembler arrives.}
      hourly_rate: {type: number, currency: USD, description: The price per hour.}
      haul_packaging: {type: boolean, description: Whether the packaging is taken away.}
  Review:
    description: The review about to be posted.
    variables:
      assembler: {type: text, description: The assembler who is reviewed.}
      stars: {type: number, description: 'The rating, from 1 to 5.'}
      tip: {type: number, currency: USD, description: The tip.}
      comment: {type: text, description: The written comment.}
  Result:
    description: The outcome of the booking or review.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  BookJob:
    description: Book the assembly job.
    requires: [Job.item]
    clears: [Result]
  PostReview:
    description: Post the review and pay the tip.
    clears: [Result]
