app: cranehire
locale: en_US
predicates:
  Hire:
    description: The crane hire about to be booked.
    variables:
      site: {type: text, description: 'The building site, such as "Dock Road".'}
      crane: {type: enum, values: [Mobile, Tower, Crawler], description: The kind of crane.}
      capacity: {type: number, description: The lifting capacity in tons.}
      start: {type: date, description: The first day of the hire.}
      days: {type: number, description: How many days the hire lasts.}
      operator: {type: boolean, description: Whether an operator comes with the crane.}
      day_rate: {type: number, currency: USD, description: The price per day.}
  OnHire:
    description: A crane in the list of cranes now on hire.
    key: [unit]
    variables:
      unit: {type: text, description: 'The unit number, such as "CR-10".'}
      idle_days: {type: number, description: Days since the crane was last used.}
  Booking:
    description: The outcome of the booking.
    variables:
      status: {type: enum, values: [Confirmed, Rejected], description: Whether the depot took the booking.}
actions:
  BookCrane:
    description: Book the crane hire.
    requires: [Hire.site]
    clears: [Booking]
  ReturnCrane:
    description: End a hire and send the crane back.
    row: OnHire
