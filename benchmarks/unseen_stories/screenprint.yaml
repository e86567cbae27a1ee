app: screenprint
locale: en_US
predicates:
  Job:
    description: The print job about to be ordered.
    variables:
      design: {type: text, description: 'The name of the artwork, such as "Logo v1".'}
      garment: {type: enum, values: [T-shirt, Hoodie, Tote bag], description: What is printed on.}
      color: {type: text, description: The color of the garment.}
      quantity: {type: number, description: How many pieces are printed.}
      inks: {type: number, description: How many ink colors are used.}
      unit_price: {type: number, currency: USD, description: The price per piece.}
      due: {type: date, description: The day the job is delivered.}
  Proof:
    description: A proof in the list awaiting approval.
    key: [design]
    variables:
      design: {type: text, description: The artwork on the proof.}
      dpi: {type: number, description: The resolution of the artwork.}
  JobResult:
    description: The outcome of ordering the job.
    variables:
      ordered: {type: boolean, description: Whether the job was ordered.}
actions:
  OrderJob:
    description: Order the print job.
    requires: [Job.design]
    clears: [JobResult]
  ApproveProof:
    description: Approve a proof.
    row: Proof
  RejectProof:
    description: Reject a proof.
    row: Proof
