app: balloonrides
locale: en_US
predicates:
  Flight:
    description: The balloon flight about to be booked.
    variables:
      site: {type: text, description: 'The launch site, such as "Miller Field".'}
      date: {type: date, description: The day of the flight.}
      slot: {type: enum, values: [Sunrise, Sunset], description: The time of day of the flight.}
      passengers: {type: number, description: How many people fly.}
      private: {type: boolean, description: Whether the basket is private rather than shared.}
      wind: {type: number, description: The forecast wind speed in mph.}
      total: {type: number, currency: USD, description: The total price.}
  Voucher:
    description: The gift voucher about to be bought.
    variables:
      recipient: {type: text, description: Who receives the voucher.}
      value: {type: number, currency: USD, description: What the voucher is worth.}
      delivery: {type: enum, values: [Email, Mail], description: How the voucher is sent.}
  Checkout:
    description: The outcome of the booking or purchase.
    variables:
      status: {type: enum, values: [Confirmed, Declined], description: Whether the order was confirmed or declined.}
actions:
  BookFlight:
    description: Book and pay for the flight.
    requires: [Flight.date]
    clears: [Checkout]
  BuyVoucher:
    description: Buy the gift voucher.
    requires: [Voucher.value]
    clears: [Checkout]
