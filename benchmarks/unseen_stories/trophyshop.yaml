app: trophyshop
locale: en_US
predicates:
  Award:
    description: The award order about to be placed.
    variables:
      kind: {type: enum, values: [Cup, Medal, Plaque, Shield], description: The kind of award.}
      finish: {type: enum, values: [Gold, Silver, Bronze], description: The metal finish.}
      engraving: {type: text, description: The engraved text.}
      quantity: {type: number, description: How many are ordered.}
      rush: {type: boolean, description: Whether rush production is on.}
      arrives: {type: date, description: The delivery date.}
      total: {type: number, currency: USD, description: The order total.}
  Proof:
    description: An engraving proof that awaits a decision.
    key: [order]
    variables:
      order: {type: text, description: 'The order number, such as "T-100".'}
      revision: {type: number, description: The revision number of the proof.}
  OrderResult:
    description: The outcome of the order.
    variables:
      placed: {type: boolean, description: Whether the order was placed.}
actions:
  OrderAward:
    description: Place the award order.
    requires: [Award.kind]
    clears: [OrderResult]
  ApproveProof:
    description: Approve a proof.
    row: Proof
  RejectProof:
    description: Reject a proof.
    row: Proof
