app: carwash
locale: en_US
predicates:
  Appointment:
    description: The wash being booked.
    variables:
      package: {type: enum, values: [Basic, Deluxe, Full detail], description: The wash package.}
      date: {type: date, description: The day of the wash.}
      time: {type: time, description: The start time.}
      location: {type: text, description: The branch.}
      wax: {type: boolean, description: Whether wax is added.}
      price: {type: number, currency: USD, description: The price.}
      tip: {type: number, currency: USD, description: The tip.}
  Member:
    description: The customer's membership.
    variables:
      points: {type: number, description: The loyalty points held.}
      active: {type: boolean, description: Whether the membership is active.}
  Confirmation:
    description: The result shown at the end.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  BookWash:
    description: Book the wash.
    requires: [Appointment.package, Appointment.date]
    clears: [Confirmation]
  CancelMembership:
    description: Cancel the membership.
    clears: [Confirmation]
