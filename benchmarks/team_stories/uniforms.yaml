app: uniforms
locale: en_US
predicates:
  Request:
    description: The workwear request about to be sent.
    variables:
      garment: {type: enum, values: [Polo, Jacket, Apron, Coveralls], description: The piece of workwear.}
      size: {type: enum, values: [Small, Medium, Large, Extra large], description: The size.}
      color: {type: text, description: 'The color, such as "Gray".'}
      quantity: {type: number, description: How many pieces.}
      name_tag: {type: text, description: The name stitched on the chest.}
      reflective: {type: boolean, description: Whether it has reflective strips.}
      cost: {type: number, currency: USD, description: What the request costs.}
  Allowance:
    description: The employee's clothing allowance.
    variables:
      remaining: {type: number, currency: USD, description: How much of the allowance is left.}
  Issued:
    description: A piece in the list of workwear that the employee holds.
    key: [barcode]
    variables:
      barcode: {type: text, description: 'The barcode on the piece, such as "U1000".'}
      condition: {type: enum, values: [Good, Worn, Torn], description: The state of the piece.}
  RequestResult:
    description: The outcome of the workwear request.
    variables:
      accepted: {type: boolean, description: Whether the request was accepted.}
actions:
  SendRequest:
    description: Send the workwear request.
    requires: [Request.garment]
    clears: [RequestResult]
  ReturnPiece:
    description: Hand an issued piece back.
    row: Issued
