app: upholstery
locale: en_US
predicates:
  Job:
    description: The reupholstery job about to be ordered.
    variables:
      piece: {type: enum, values: [Sofa, Armchair, Dining chair, Ottoman], description: The piece of furniture.}
      fabric: {type: text, description: 'The fabric, such as "Oat Linen".'}
      count: {type: number, description: How many pieces.}
      new_foam: {type: boolean, description: Whether the foam is replaced.}
      collection: {type: date, description: The day the furniture is collected.}
      price: {type: number, currency: EUR, description: The price of the job.}
  Swatch:
    description: The fabric sample about to be requested.
    variables:
      fabric: {type: text, description: The fabric of the sample.}
      shipping: {type: enum, values: [Standard, Express], description: How the sample is sent.}
      postage: {type: number, currency: EUR, description: The cost of postage.}
  Result:
    description: The outcome of the order or request.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  OrderJob:
    description: Order the reupholstery job.
    requires: [Job.piece]
    clears: [Result]
  RequestSwatch:
    description: Request a fabric sample.
    requires: [Swatch.fabric]
    clears: [Result]
