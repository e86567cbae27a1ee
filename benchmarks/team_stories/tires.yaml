app: tires
locale: en_US
predicates:
  Vehicle:
    description: The customer's car as last inspected.
    variables:
      tread: {type: number, description: The remaining tread depth in millimeters.}
      mileage: {type: number, description: The odometer reading in miles.}
  Purchase:
    description: The tire purchase about to be paid for.
    variables:
      brand: {type: text, description: 'The tire brand, such as "Dunlop".'}
      season: {type: enum, values: [Summer, Winter, All-season], description: The kind of tire.}
      quantity: {type: number, description: How many tires.}
      warranty: {type: boolean, description: Whether the road hazard warranty is added.}
      total: {type: number, currency: USD, description: The total price.}
  Appointment:
    description: The workshop appointment about to be booked.
    variables:
      service: {type: enum, values: [Fitting, Rotation, Alignment, Puncture repair], description: The work to be done.}
      shop: {type: text, description: 'The workshop, such as "Mill Road".'}
      date: {type: date, description: The day of the appointment.}
      time: {type: time, description: The time of the appointment.}
  Result:
    description: The outcome of the purchase or booking.
    variables:
      completed: {type: boolean, description: Whether it went through.}
actions:
  BuyTires:
    description: Pay for the tires.
    requires: [Purchase.quantity]
    clears: [Result]
  BookService:
    description: Book the workshop appointment.
    requires: [Appointment.service]
    clears: [Result]
