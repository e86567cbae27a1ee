app: recruiting
locale: en_US
predicates:
  JobOffer:
    description: The job offer about to be sent.
    variables:
      candidate: {type: text, description: Who gets the offer.}
      level: {type: enum, values: [Junior, Mid, Senior, Staff], description: The level of the role.}
      salary: {type: number, currency: USD, description: The yearly base salary.}
      signing_bonus: {type: number, currency: USD, description: The one-time signing bonus.}
      start: {type: date, description: The first day of work.}
      expires: {type: date, description: The last day to accept the offer.}
      remote: {type: boolean, description: Whether the role is remote.}
      references_checked: {type: boolean, description: Whether references have been checked.}
  Applicant:
    description: An applicant in the active pipeline.
    key: [name]
    variables:
      name: {type: text, description: The applicant's name.}
      stage: {type: enum, values: [Screening, Interview, Final round], description: The stage reached.}
      score: {type: number, description: The assessment score out of 100.}
  OfferResult:
    description: The outcome of sending the offer.
    variables:
      delivered: {type: boolean, description: Whether the offer was delivered.}
actions:
  SendOffer:
    description: Send the job offer to the candidate.
    requires: [JobOffer.candidate]
    clears: [OfferResult]
  Reject:
    description: Reject an applicant and email them.
    row: Applicant
