app: massage
locale: en_US
predicates:
  Session:
    description: The massage session about to be booked.
    variables:
      treatment: {type: enum, values: [Swedish, Deep tissue, Hot stone, Prenatal], description: The kind of massage.}
      therapist: {type: text, description: 'The therapist, such as "Lena".'}
      minutes: {type: number, description: How many minutes the session lasts.}
      date: {type: date, description: The day of the session.}
      time: {type: time, description: When the session starts.}
      aromatherapy: {type: boolean, description: Whether aromatherapy is added.}
      price: {type: number, currency: USD, description: What the session costs.}
  Voucher:
    description: The gift voucher about to be bought.
    variables:
      recipient: {type: text, description: Who gets the voucher.}
      amount: {type: number, currency: USD, description: The value of the voucher.}
      format: {type: enum, values: [Email, Printed card], description: How the voucher is delivered.}
  Outcome:
    description: The outcome of the booking or purchase.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  BookSession:
    description: Book the massage session.
    requires: [Session.treatment]
    clears: [Outcome]
  BuyVoucher:
    description: Buy the gift voucher.
    requires: [Voucher.amount]
    clears: [Outcome]
