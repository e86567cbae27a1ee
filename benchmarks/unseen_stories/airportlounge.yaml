app: airportlounge
locale: en_US
predicates:
  Pass:
    description: The lounge pass about to be bought.
    variables:
      lounge: {type: text, description: 'The name of the lounge, such as "Cloud Nine".'}
      date: {type: date, description: The day of the visit.}
      arrival: {type: time, description: When the traveler arrives at the lounge.}
      guests: {type: number, description: How many guests come along.}
      shower: {type: boolean, description: Whether a shower is included.}
      payment: {type: enum, values: [Card, Miles, Voucher], description: How the pass is paid for.}
      total: {type: number, currency: USD, description: The total price.}
  Membership:
    description: The traveler's membership.
    variables:
      tier: {type: enum, values: [Blue, Silver, Gold], description: The membership tier.}
      miles: {type: number, description: The miles balance.}
  Visit:
    description: An upcoming visit in the visits list.
    key: [lounge]
    variables:
      lounge: {type: text, description: The lounge of the visit.}
      date: {type: date, description: The day of the visit.}
  Purchase:
    description: The outcome of buying a pass.
    variables:
      issued: {type: boolean, description: Whether the pass was issued.}
actions:
  BuyPass:
    description: Buy the lounge pass.
    requires: [Pass.lounge]
    clears: [Purchase]
  CancelVisit:
    description: Cancel an upcoming visit.
    row: Visit
