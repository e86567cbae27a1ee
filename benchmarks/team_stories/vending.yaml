app: vending
locale: en_US
predicates:
  Machine:
    description: The vending machine that is open in the app.
    variables:
      location: {type: text, description: 'Where the machine stands, such as "Bus Depot".'}
      online: {type: boolean, description: Whether the machine is connected.}
      stock: {type: number, description: How full the machine is in percent.}
  PriceChange:
    description: The price change about to be pushed to the machine.
    variables:
      product: {type: text, description: 'The product, such as "Oat Bar".'}
      price: {type: number, currency: USD, description: The new price.}
      effective: {type: date, description: The day the price takes effect.}
  Dispatch:
    description: The service call about to be dispatched.
    variables:
      task: {type: enum, values: [Restock, Repair, Cash collection], description: What the technician does.}
      technician: {type: text, description: Who is sent.}
      urgent: {type: boolean, description: Whether the call is urgent.}
      callout_fee: {type: number, currency: USD, description: The fee for the call.}
  Result:
    description: The outcome of the price change or service call.
    variables:
      ok: {type: boolean, description: Whether it went through.}
actions:
  PushPrice:
    description: Push the new price to the machine.
    requires: [PriceChange.product]
    clears: [Result]
  DispatchCall:
    description: Dispatch the service call.
    requires: [Dispatch.task]
    clears: [Result]
