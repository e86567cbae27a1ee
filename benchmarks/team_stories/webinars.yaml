app: webinars
locale: en_US
predicates:
  Webinar:
    description: The webinar about to be scheduled.
    variables:
      title: {type: text, description: 'The title, such as "Intro to Budgets".'}
      host: {type: text, description: The person who presents.}
      date: {type: date, description: The day it takes place.}
      time: {type: time, description: The start time.}
      capacity: {type: number, description: The most attendees allowed.}
      access: {type: enum, values: [Public, Registration, Invite only], description: Who may join.}
      record: {type: boolean, description: Whether it is recorded.}
      ticket_price: {type: number, currency: USD, description: The price of a ticket.}
  Upcoming:
    description: A scheduled webinar in the upcoming list.
    key: [title]
    variables:
      title: {type: text, description: The title of the scheduled webinar.}
      signups: {type: number, description: How many people have signed up.}
  ScheduleResult:
    description: The outcome of scheduling.
    variables:
      scheduled: {type: boolean, description: Whether the webinar was scheduled.}
actions:
  Schedule:
    description: Schedule and announce the webinar.
    requires: [Webinar.title]
    clears: [ScheduleResult]
  CancelWebinar:
    description: Cancel an upcoming webinar.
    row: Upcoming
  SendReminder:
    description: Email a reminder to those who signed up for a webinar.
    row: Upcoming
