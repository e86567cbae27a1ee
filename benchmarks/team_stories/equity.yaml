app: equity
locale: en_US
predicates:
  Exercise:
    description: The option exercise about to be submitted.
    variables:
      grant: {type: text, description: 'The grant ID, such as "ES-001".'}
      options: {type: number, description: How many options are exercised.}
      vested: {type: number, description: How many options of the grant have vested.}
      funding: {type: enum, values: [Bank transfer, Cashless, Payroll deduction], description: How the exercise is paid for.}
      tax: {type: number, currency: USD, description: The estimated tax withheld.}
  Sale:
    description: The share sale about to be placed.
    variables:
      shares: {type: number, description: How many shares are sold.}
      share_price: {type: number, currency: USD, description: The price of one share.}
      settles: {type: date, description: The day the sale settles.}
      blackout: {type: boolean, description: Whether a trading blackout is in force.}
  Request:
    description: The outcome of the exercise or sale.
    variables:
      approved: {type: boolean, description: Whether the request was approved.}
actions:
  ExerciseOptions:
    description: Exercise the stock options.
    requires: [Exercise.grant]
    clears: [Request]
  SellShares:
    description: Sell the shares.
    requires: [Sale.shares]
    clears: [Request]
