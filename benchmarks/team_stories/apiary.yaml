app: apiary
locale: en_US
predicates:
  BeeOrder:
    description: The order of bees about to be placed.
    variables:
      breed: {type: enum, values: [Italian, Carniolan, Russian, Buckfast], description: The breed of the queens.}
      queens: {type: number, description: How many queens are ordered.}
      marked: {type: boolean, description: Whether the queens carry a paint mark.}
      supplier: {type: text, description: 'The breeder, such as "Sunny Apiaries".'}
      ship_date: {type: date, description: The day the order ships.}
      total: {type: number, currency: USD, description: The cost of the order.}
  Hive:
    description: A hive in the list of active hives.
    key: [name]
    variables:
      name: {type: text, description: The name of the hive.}
      weight: {type: number, description: The weight of the hive in pounds.}
      mites: {type: number, description: The latest mite count.}
  OrderResult:
    description: The outcome of the order.
    variables:
      placed: {type: boolean, description: Whether the order was placed.}
actions:
  OrderQueens:
    description: Place the order for queens.
    requires: [BeeOrder.breed]
    clears: [OrderResult]
  RetireHive:
    description: Retire a hive and remove it from the active list.
    row: Hive
  BookTreatment:
    description: Book a mite treatment for a hive.
    row: Hive
