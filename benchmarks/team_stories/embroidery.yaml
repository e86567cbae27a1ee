app: embroidery
locale: en_US
predicates:
  Batch:
    description: The embroidery order about to be placed.
    variables:
      design: {type: text, description: 'The name of the saved design, such as "Oak Leaf".'}
      garment: {type: enum, values: [Cap, Polo, Hoodie, Apron], description: What is embroidered.}
      placement: {type: enum, values: [Front, Back, Sleeve], description: Where the design goes.}
      thread: {type: text, description: 'The thread color, such as "Red".'}
      quantity: {type: number, description: How many pieces are made.}
      rush: {type: boolean, description: Whether it is a rush job.}
      ships: {type: date, description: The day the order ships.}
      total: {type: number, currency: USD, description: The total price.}
  Proof:
    description: A proof in the list of proofs that wait for an answer.
    key: [design]
    variables:
      design: {type: text, description: The design that the proof shows.}
      stitches: {type: number, description: The stitch count.}
  Status:
    description: The outcome of an order or an approval.
    variables:
      saved: {type: boolean, description: Whether it went through.}
actions:
  OrderBatch:
    description: Place the embroidery order.
    requires: [Batch.design]
    clears: [Status]
  ApproveProof:
    description: Approve a proof.
    row: Proof
    clears: [Status]
  DiscardProof:
    description: Discard a proof.
    row: Proof
