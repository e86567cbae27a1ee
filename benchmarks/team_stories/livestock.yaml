app: livestock
locale: en_US
predicates:
  Animal:
    description: The animal whose record is open.
    variables:
      tag: {type: text, description: 'The ear tag, such as "A-100".'}
      weight: {type: number, description: The latest weight in pounds.}
      age_months: {type: number, description: The age in months.}
      vaccinated: {type: boolean, description: Whether it is vaccinated.}
      pasture: {type: enum, values: [North, Creek, Hilltop, Home], description: The pasture it is in now.}
  Sale:
    description: The sale about to be confirmed.
    variables:
      buyer: {type: text, description: Who buys the animal.}
      price: {type: number, currency: USD, description: The sale price.}
      commission: {type: number, currency: USD, description: The agent's commission.}
      collection_date: {type: date, description: The day the buyer collects it.}
  Move:
    description: The move about to be recorded.
    variables:
      destination: {type: enum, values: [North, Creek, Hilltop, Home], description: The pasture it moves to.}
      date: {type: date, description: The day of the move.}
      reason: {type: enum, values: [Rotation, Weaning, Quarantine], description: Why it is moved.}
  Register:
    description: The herd register's response to the sale or move.
    variables:
      recorded: {type: boolean, description: Whether it was recorded.}
actions:
  Sell:
    description: Sell the animal.
    clears: [Register]
  MoveAnimal:
    description: Move the animal to another pasture.
    requires: [Move.destination]
    clears: [Register]
