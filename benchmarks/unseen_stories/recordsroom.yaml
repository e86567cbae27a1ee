app: recordsroom
locale: en_US
predicates:
  Retrieval:
    description: The archive box retrieval about to be ordered.
    variables:
      box: {type: text, description: 'The box''s barcode, such as "BX-10".'}
      deliver_to: {type: text, description: The office that receives it.}
      speed: {type: enum, values: [Standard, Next day, Rush], description: How fast it comes.}
      scan_only: {type: boolean, description: Whether scans are sent instead of the box.}
      charge: {type: number, currency: USD, description: The retrieval charge.}
  Disposal:
    description: The destruction about to be authorized.
    variables:
      box: {type: text, description: The box to destroy.}
      department: {type: enum, values: [Finance, Legal, Personnel, Sales], description: The department that owns it.}
      retain_until: {type: date, description: The last day on which it must be kept.}
      legal_hold: {type: boolean, description: Whether it is under a legal hold.}
      certificate: {type: boolean, description: Whether a certificate of destruction is issued.}
  Loan:
    description: A box that is checked out of the archive.
    key: [box]
    variables:
      box: {type: text, description: The box's barcode.}
      due: {type: date, description: The day on which it is due back.}
  Order:
    description: The outcome of the retrieval or destruction order.
    variables:
      placed: {type: boolean, description: Whether the order was placed.}
actions:
  Retrieve:
    description: Order the box from the archive.
    requires: [Retrieval.box]
    clears: [Order]
  Destroy:
    description: Authorize the box's destruction.
    requires: [Disposal.box]
    clears: [Order]
  CheckIn:
    description: Return a checked-out box to the archive.
    row: Loan
