app: scrapyard
locale: en_US
predicates:
  Weighing:
    description: The load of scrap on the scale, about to be bought.
    variables:
      seller: {type: text, description: The person or firm selling the scrap.}
      metal: {type: enum, values: [Copper, Brass, Aluminum, Steel], description: The metal in the load.}
      gross_weight: {type: number, description: The weight with the container in pounds.}
      net_weight: {type: number, description: The weight of the metal alone in pounds.}
      rate: {type: number, currency: USD, description: The price per pound.}
      payout: {type: number, currency: USD, description: What the seller is paid in all.}
      paid_by: {type: enum, values: [Cash, Check, Bank transfer], description: How the seller is paid.}
      id_verified: {type: boolean, description: Whether the seller's ID was verified.}
  Bale:
    description: A bale in the yard's stock list.
    key: [tag]
    variables:
      tag: {type: text, description: 'The tag on the bale, such as "B-10".'}
      contaminated: {type: boolean, description: Whether it is contaminated.}
      baled_on: {type: date, description: The day it was baled.}
  Purchase:
    description: The outcome of buying the load.
    variables:
      completed: {type: boolean, description: Whether the purchase was completed.}
actions:
  BuyLoad:
    description: Buy the load and pay the seller.
    clears: [Purchase]
  ShipBale:
    description: Ship a bale to the mill.
    row: Bale
  WriteOff:
    description: Write a bale off the stock list.
    row: Bale
