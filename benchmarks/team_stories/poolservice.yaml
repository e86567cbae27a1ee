app: poolservice
locale: en_US
predicates:
  Water:
    description: The latest water test of the pool.
    variables:
      ph: {type: number, description: The pH reading.}
      chlorine: {type: number, description: Free chlorine in ppm.}
      clarity: {type: enum, values: [Clear, Cloudy, Green], description: How the water looks.}
  Visit:
    description: The service visit about to be booked.
    variables:
      service: {type: enum, values: [Cleaning, Shock treatment, Filter change, Leak check], description: The work to be done.}
      date: {type: date, description: The day of the visit.}
      time: {type: time, description: When the technician arrives.}
      technician: {type: text, description: 'The technician, such as "Sam".'}
      recurring: {type: boolean, description: Whether it repeats every week.}
      price: {type: number, currency: USD, description: The price of the visit.}
  Supplies:
    description: The chemicals order about to be placed.
    variables:
      product: {type: text, description: 'The product, such as "Stabilizer".'}
      quantity: {type: number, description: How many units.}
      total: {type: number, currency: USD, description: The order total.}
  Confirmation:
    description: The outcome of the booking or order.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  BookVisit:
    description: Book the service visit.
    requires: [Visit.service]
    clears: [Confirmation]
  OrderSupplies:
    description: Order pool chemicals.
    requires: [Supplies.product]
    clears: [Confirmation]
