app: rinktime
locale: en_US
predicates:
  Session:
    description: The skating session about to be paid for.
    variables:
      kind: {type: enum, values: [Public skate, Freestyle, Stick and puck], description: The type of session.}
      rink: {type: text, description: 'The rink, such as "East Rink".'}
      date: {type: date, description: The day of the session.}
      start: {type: time, description: When the session starts.}
      skaters: {type: number, description: How many skaters are coming.}
      skate_rental: {type: boolean, description: Whether rental skates are added.}
      spots_left: {type: number, description: How many places are still free.}
      total: {type: number, currency: USD, description: The price to pay.}
  Pass:
    description: The skater's punch pass.
    variables:
      punches: {type: number, description: The visits left on the pass.}
      expires: {type: date, description: The day the pass expires.}
  Result:
    description: The outcome of the purchase or renewal.
    variables:
      paid: {type: boolean, description: Whether the payment went through.}
actions:
  BuyTickets:
    description: Buy tickets for the session.
    clears: [Result]
  RenewPass:
    description: Renew the punch pass.
    clears: [Result]
