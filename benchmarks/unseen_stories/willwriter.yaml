app: willwriter
locale: en_US
predicates:
  Will:
    description: The will as it stands.
    variables:
      status: {type: enum, values: [Draft, In review, Signed], description: How far along the will is.}
      unallocated: {type: number, description: The percentage of the estate not yet given to anyone.}
  Gift:
    description: The beneficiary about to be added.
    variables:
      name: {type: text, description: The beneficiary's name.}
      relation: {type: enum, values: [Spouse, Child, Friend, Charity], description: Their relation to the user.}
      share: {type: number, description: Their percentage of the estate.}
      in_trust: {type: boolean, description: Whether the share is held in trust.}
  Review:
    description: The legal review about to be booked.
    variables:
      lawyer: {type: text, description: The lawyer's name.}
      mode: {type: enum, values: [Video, Phone, In person], description: How the meeting is held.}
      date: {type: date, description: The day of the meeting.}
      fee: {type: number, currency: USD, description: The fee for the review.}
  Result:
    description: The outcome of the last change or booking.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  AddBeneficiary:
    description: Add the beneficiary to the will.
    requires: [Gift.name]
    clears: [Result]
  BookReview:
    description: Book a review with a lawyer.
    clears: [Result]
