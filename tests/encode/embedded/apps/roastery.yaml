app: roastery
locale: en_US
predicates:
  Batch:
    description: The roast batch about to be scheduled.
    variables:
      bean: {type: text, description: 'The green coffee, such as "Brazil Santos".'}
      level: {type: enum, values: [Light, Medium, Dark], description: The roast level.}
      weight_kg: {type: number, description: The batch weight in kilograms.}
      date: {type: date, description: The day of the roast.}
      start: {type: time, description: When the roast starts.}
      organic: {type: boolean, description: Whether the batch is run as certified organic.}
      stock_kg: {type: number, description: Kilograms of this green coffee in stock.}
  Queued:
    description: A batch in the roast queue.
    key: [code]
    variables:
      code: {type: text, description: 'The batch code, such as "RB-100".'}
      status: {type: enum, values: [Waiting, Roasting, Cooled], description: Where the batch is.}
  ScheduleResult:
    description: The outcome of scheduling a batch.
    variables:
      scheduled: {type: boolean, description: Whether the batch was scheduled.}
actions:
  ScheduleRoast:
    description: Schedule the roast batch.
    requires: [Batch.bean]
    clears: [ScheduleResult]
  DiscardBatch:
    description: Discard a batch from the queue.
    row: Queued
  PrintLabel:
    description: Print the bag labels for a batch in the queue.
    row: Queued
