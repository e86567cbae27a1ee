app: teletherapy
locale: en_US
predicates:
  Session:
    description: The therapy session about to be booked.
    variables:
      therapist: {type: text, description: 'The therapist, such as "Sam Reed".'}
      date: {type: date, description: The day of the session.}
      start: {type: time, description: When it starts.}
      length: {type: duration, description: How long it lasts.}
      format: {type: enum, values: [Video, Phone, Chat], description: How the session is held.}
      in_network: {type: boolean, description: Whether the therapist is in the insurance network.}
      cost: {type: number, currency: USD, description: What the client pays.}
  Upcoming:
    description: A session in the upcoming list.
    key: [therapist]
    variables:
      therapist: {type: text, description: The therapist of the upcoming session.}
      date: {type: date, description: The day of the upcoming session.}
      late_fee: {type: number, currency: USD, description: The fee for cancelling it now.}
  Scheduling:
    description: The outcome of the booking.
    variables:
      booked: {type: boolean, description: Whether the session was booked.}
actions:
  BookSession:
    description: Book the session.
    requires: [Session.therapist]
    clears: [Scheduling]
  CancelSession:
    description: Cancel an upcoming session.
    row: Upcoming
