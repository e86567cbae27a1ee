app: luggage
locale: en_US
predicates:
  Storage:
    description: The bag storage about to be booked.
    variables:
      location: {type: text, description: 'The shop that keeps the bags, such as "Station Kiosk".'}
      bags: {type: number, description: The number of bags.}
      size: {type: enum, values: [Backpack, Suitcase, Oversize], description: The size of the bags.}
      date: {type: date, description: The day the bags are left.}
      drop_off: {type: time, description: When the bags are left.}
      pick_up: {type: time, description: When the bags are collected.}
      insured: {type: boolean, description: Whether insurance is added.}
      price: {type: number, currency: USD, description: The price of the storage.}
  Extension:
    description: The extension of a running booking that is about to be confirmed.
    variables:
      hours: {type: number, description: How many hours are added.}
      surcharge: {type: number, currency: USD, description: The extra charge.}
      payment: {type: enum, values: [Card, PayPal, Credits], description: How the extension is paid.}
  Outcome:
    description: The outcome of the booking or extension.
    variables:
      failed: {type: boolean, description: Whether an error was shown.}
actions:
  BookStorage:
    description: Book the bag storage.
    requires: [Storage.location]
    clears: [Outcome]
  Extend:
    description: Extend the running booking.
    clears: [Outcome]
