app: factory
locale: en_US
predicates:
  Run:
    description: The production run about to be started.
    variables:
      part: {type: text, description: 'The part number, such as "PN-100".'}
      line: {type: enum, values: [Stamping, Molding, Assembly], description: The production line.}
      shift: {type: enum, values: [Day, Swing, Night], description: The shift that runs it.}
      quantity: {type: number, description: How many pieces are made.}
      unit_cost: {type: number, currency: USD, description: The cost of one piece.}
      setup_cost: {type: number, currency: USD, description: The cost of setting up the line.}
      due: {type: date, description: The day the run is due.}
      materials_ready: {type: boolean, description: Whether the materials are ready.}
  Batch:
    description: The finished batch that is being inspected.
    variables:
      lot: {type: text, description: 'The lot number, such as "L-500".'}
      defects: {type: number, description: How many defects were found.}
      inspector: {type: text, description: Who inspected it.}
      reworkable: {type: boolean, description: Whether it can be reworked.}
  Posting:
    description: The outcome of the transaction.
    variables:
      posted: {type: boolean, description: Whether it was posted.}
actions:
  StartRun:
    description: Start the production run.
    requires: [Run.part]
    clears: [Posting]
  ReleaseBatch:
    description: Release the batch to stock.
    clears: [Posting]
  ScrapBatch:
    description: Scrap the batch.
    clears: [Posting]
