app: paintstore
locale: en_US
predicates:
  Paint:
    description: The tinted paint about to be ordered.
    variables:
      color: {type: text, description: 'The name of the color, such as "Dove Gray".'}
      finish: {type: enum, values: [Matte, Eggshell, Satin, Gloss], description: The sheen.}
      use: {type: enum, values: [Interior, Exterior], description: Where the paint is used.}
      gallons: {type: number, description: How many gallons.}
      primer: {type: boolean, description: Whether primer is included.}
      ready: {type: date, description: The day the order is ready.}
      total: {type: number, currency: USD, description: The order total.}
  Sample:
    description: The color sample about to be requested.
    variables:
      color: {type: text, description: The color of the sample.}
      kind: {type: enum, values: [Swatch card, Tester pot], description: The kind of sample.}
      shipping: {type: number, currency: USD, description: The shipping charge.}
  Confirmation:
    description: The outcome of the order or sample request.
    variables:
      accepted: {type: boolean, description: Whether the store accepted it.}
actions:
  OrderPaint:
    description: Place the paint order.
    requires: [Paint.color]
    clears: [Confirmation]
  RequestSample:
    description: Request the color sample.
    requires: [Sample.color]
    clears: [Confirmation]
