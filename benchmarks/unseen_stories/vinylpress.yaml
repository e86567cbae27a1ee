app: vinylpress
locale: en_US
predicates:
  Run:
    description: The pressing run about to be ordered.
    variables:
      album: {type: text, description: The title of the record.}
      size: {type: enum, values: [7 inch, 10 inch, 12 inch], description: The record size.}
      color: {type: enum, values: [Black, Clear, Red, Splatter], description: The vinyl color.}
      copies: {type: number, description: How many copies are pressed.}
      gatefold: {type: boolean, description: Whether the sleeve is a gatefold.}
      unit_cost: {type: number, currency: USD, description: The cost of one copy.}
      ships: {type: date, description: The shipping date.}
  Master:
    description: An uploaded audio master in the masters list.
    key: [title]
    variables:
      title: {type: text, description: The title of the master.}
      status: {type: enum, values: [Passed, Failed, In review], description: The result of the audio check.}
  RunResult:
    description: The outcome of the order.
    variables:
      accepted: {type: boolean, description: Whether the plant accepted the order.}
actions:
  OrderRun:
    description: Order the pressing run.
    requires: [Run.album]
    clears: [RunResult]
  DeleteMaster:
    description: Delete an uploaded master.
    row: Master
