app: auditions
locale: en_US
predicates:
  Submission:
    description: The audition submission about to be sent.
    variables:
      role: {type: text, description: 'The role applied for, such as "Barista".'}
      production: {type: text, description: The title of the production.}
      format: {type: enum, values: [Self-tape, In person, Video call], description: How the audition is held.}
      date: {type: date, description: The day of the audition.}
      day_rate: {type: number, currency: USD, description: What the role pays for a day.}
      shoot_days: {type: number, description: How many days of shooting the role takes.}
      union: {type: boolean, description: Whether it is a union job.}
      reel: {type: boolean, description: Whether the demo reel is attached.}
  Callback:
    description: A callback invitation in the inbox.
    key: [production]
    variables:
      production: {type: text, description: The production that sent the callback.}
      date: {type: date, description: The day of the callback.}
  SubmitResult:
    description: The outcome of the submission.
    variables:
      received: {type: boolean, description: Whether casting received it.}
actions:
  Submit:
    description: Submit for the role.
    requires: [Submission.role]
    clears: [SubmitResult]
  DeclineCallback:
    description: Decline a callback invitation.
    row: Callback
