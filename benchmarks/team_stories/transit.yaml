app: transit
locale: en_US
predicates:
  Pass:
    description: The pass about to be purchased.
    variables:
      period: {type: enum, values: [Day, Week, Month], description: How long the pass lasts.}
      fare: {type: enum, values: [Adult, Student, Senior], description: The fare category.}
      zones: {type: number, description: How many zones it covers.}
      quantity: {type: number, description: How many passes.}
      total: {type: number, currency: USD, description: The amount charged.}
      valid_from: {type: date, description: The first day of validity.}
      auto_reload: {type: boolean, description: Whether it is bought again when it runs out.}
  Card:
    description: A registered travel card.
    key: [label]
    variables:
      label: {type: text, description: The card's label.}
      credit: {type: number, currency: USD, description: The credit on the card.}
  Receipt:
    variables:
      paid: {type: boolean, description: Whether the payment went through.}
actions:
  BuyPass: {description: Purchase the pass., requires: [Pass.period], clears: [Receipt]}
  BlockCard: {description: Block a lost card., row: Card}
