app: airline
locale: en_US
predicates:
  CheckInForm:
    description: The flight check-in about to be completed.
    variables:
      flight: {type: text, description: 'The flight number, such as "NW100".'}
      seat: {type: enum, values: [Window, Middle, Aisle], description: The kind of seat.}
      bags: {type: number, description: The number of checked bags.}
      bag_fee: {type: number, currency: USD, description: The charge for checked bags.}
      seat_fee: {type: number, currency: USD, description: The charge for the seat.}
      priority: {type: boolean, description: Whether priority boarding is added.}
  Offer:
    description: The cabin upgrade about to be bought.
    variables:
      cabin: {type: enum, values: [Premium Economy, Business, First], description: The new cabin.}
      miles: {type: number, description: The miles it costs.}
      copay: {type: number, currency: USD, description: The cash due on top of the miles.}
      refundable: {type: boolean, description: Whether the upgrade can be refunded.}
  Member:
    description: The traveler's loyalty account.
    variables:
      tier: {type: enum, values: [Blue, Silver, Gold], description: The loyalty tier.}
      balance: {type: number, description: The miles in the account.}
  Result:
    description: The outcome of the check-in or upgrade.
    variables:
      completed: {type: boolean, description: Whether it was completed.}
actions:
  CheckIn:
    description: Check in for the flight and pay any fees.
    clears: [Result]
  Upgrade:
    description: Buy the cabin upgrade.
    requires: [Offer.cabin]
    clears: [Result]
