app: jobcentre
locale: en_US
predicates:
  Claim:
    description: The weekly unemployment claim about to be filed.
    variables:
      week_ending: {type: date, description: The last day of the week claimed.}
      applications: {type: number, description: How many jobs were applied for that week.}
      earnings: {type: number, currency: USD, description: What the claimant earned that week.}
      available: {type: boolean, description: Whether the claimant was available for work.}
      payment: {type: enum, values: [Bank transfer, Prepaid card], description: How the benefit is paid.}
      benefit: {type: number, currency: USD, description: The benefit for the week.}
  Meeting:
    description: The adviser meeting about to be booked.
    variables:
      adviser: {type: text, description: The adviser's name.}
      topic: {type: enum, values: [Resume help, Interview practice, Retraining], description: What the meeting is about.}
      mode: {type: enum, values: [In person, Phone, Video], description: How it is held.}
      date: {type: date, description: The day of the meeting.}
      time: {type: time, description: When it starts.}
  Notice:
    description: The outcome of the claim or booking.
    variables:
      approved: {type: boolean, description: Whether it was approved.}
actions:
  FileClaim:
    description: File the weekly claim.
    clears: [Notice]
  BookMeeting:
    description: Book a meeting with an adviser.
    clears: [Notice]
