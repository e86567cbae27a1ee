app: loadboard
locale: en_US
predicates:
  Load:
    description: The truckload whose details are open.
    variables:
      origin: {type: text, description: 'The city where it is picked up, such as "Akron".'}
      destination: {type: text, description: The city where it is delivered.}
      equipment: {type: enum, values: [Dry van, Reefer, Flatbed], description: The trailer it needs.}
      weight: {type: number, description: The weight in pounds.}
      miles: {type: number, description: The length of the trip in miles.}
      rate: {type: number, currency: USD, description: What the load pays.}
      pickup_date: {type: date, description: The day it is picked up.}
      hazmat: {type: boolean, description: Whether it holds hazardous materials.}
  Advance:
    description: The fuel advance about to be requested.
    variables:
      amount: {type: number, currency: USD, description: The amount advanced.}
      fee: {type: number, currency: USD, description: The fee for the advance.}
      paid_to: {type: enum, values: [Fuel card, Bank account], description: Where the money goes.}
  Bid:
    description: An open bid in the bids list.
    key: [reference]
    variables:
      reference: {type: text, description: 'The load reference of the bid, such as "LD-1000".'}
  Response:
    description: The broker's response to the booking or the advance.
    variables:
      approved: {type: boolean, description: Whether it was approved.}
actions:
  BookLoad:
    description: Book the load.
    clears: [Response]
  RequestAdvance:
    description: Request a fuel advance.
    requires: [Advance.amount]
    clears: [Response]
  RetractBid:
    description: Retract an open bid.
    row: Bid
