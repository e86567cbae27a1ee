app: glazier
locale: en_US
predicates:
  Pane:
    description: The order of cut glass about to be placed.
    variables:
      glass: {type: enum, values: [Clear, Frosted, Laminated, Mirror], description: The type of glass.}
      width: {type: number, description: The width in inches.}
      height: {type: number, description: The height in inches.}
      quantity: {type: number, description: How many panes.}
      polished: {type: boolean, description: Whether the edges are polished.}
      ready: {type: date, description: The day the glass will be ready.}
      total: {type: number, currency: USD, description: The order total.}
  Callout:
    description: The repair callout about to be requested.
    variables:
      address: {type: text, description: 'Where the repair is, such as "5 Pond Street".'}
      emergency: {type: boolean, description: Whether it is an emergency.}
      eta: {type: time, description: When the glazier is expected.}
      fee: {type: number, currency: USD, description: The callout fee.}
  Result:
    description: The outcome of the order or callout.
    variables:
      accepted: {type: boolean, description: Whether the shop accepted it.}
actions:
  OrderGlass:
    description: Order the cut glass.
    requires: [Pane.glass]
    clears: [Result]
  RequestCallout:
    description: Call a glazier out for a repair.
    requires: [Callout.address]
    clears: [Result]
