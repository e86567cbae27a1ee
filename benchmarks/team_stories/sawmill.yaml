app: sawmill
locale: en_US
predicates:
  Cut:
    description: The lumber order about to be placed.
    variables:
      species: {type: enum, values: [Oak, Walnut, Cedar, Pine], description: The kind of wood.}
      boards: {type: number, description: How many boards.}
      length: {type: number, description: The length of each board in feet.}
      surface: {type: enum, values: [Rough, Planed], description: The finish of the boards.}
      kiln_dried: {type: boolean, description: Whether the wood is dried in a kiln.}
      ready: {type: date, description: The day the order is ready.}
      price: {type: number, currency: USD, description: The price of the order.}
  LogSale:
    description: The sale of logs to the mill about to be confirmed.
    variables:
      woodlot: {type: text, description: 'Where the logs lie, such as "Deer Run".'}
      logs: {type: number, description: How many logs are sold.}
      grade: {type: enum, values: [Veneer, Sawlog, Pulp], description: The grade that the mill gave them.}
      offer: {type: number, currency: USD, description: What the mill pays.}
  Result:
    description: The outcome of the order or sale.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  OrderLumber:
    description: Place the lumber order.
    requires: [Cut.species]
    clears: [Result]
  SellLogs:
    description: Sell the logs to the mill.
    clears: [Result]
