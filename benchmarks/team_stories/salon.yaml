app: salon
locale: en_US
predicates:
  Booking:
    description: The salon appointment about to be booked.
    variables:
      service: {type: enum, values: [Haircut, Color, Blowout, Manicure], description: The service.}
      stylist: {type: text, description: 'The stylist, such as "Jo".'}
      date: {type: date, description: The day of the appointment.}
      time: {type: time, description: When it starts.}
      price: {type: number, currency: USD, description: The price of the service.}
      deposit: {type: number, currency: USD, description: What is charged now to hold the slot.}
      reminder: {type: boolean, description: Whether a text reminder is sent.}
  Visit:
    description: An upcoming appointment in the list.
    key: [service]
    variables:
      service: {type: enum, values: [Haircut, Color, Blowout, Manicure], description: The service booked.}
      late_fee: {type: number, currency: USD, description: The fee for cancelling now.}
  Tip:
    description: The tip about to be sent.
    variables:
      recipient: {type: text, description: Who gets the tip.}
      amount: {type: number, currency: USD, description: The size of the tip.}
  Status:
    description: The outcome of the booking or tip.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  Book:
    description: Book the appointment.
    requires: [Booking.service]
    clears: [Status]
  CancelVisit:
    description: Cancel an upcoming appointment.
    row: Visit
  SendTip:
    description: Tip a stylist.
    requires: [Tip.amount]
    clears: [Status]
