app: heatingoil
locale: en_US
predicates:
  Tank:
    description: The customer's tank as the gauge reports it.
    variables:
      level: {type: number, unit: '%', description: How full the tank is in percent.}
  FuelOrder:
    description: The fuel delivery about to be ordered.
    variables:
      fuel: {type: enum, values: [Heating oil, Kerosene, Propane], description: The fuel.}
      gallons: {type: number, description: How many gallons are delivered.}
      price_per_gallon: {type: number, currency: USD, description: The price of one gallon.}
      delivery_fee: {type: number, currency: USD, description: The charge for the delivery.}
      total: {type: number, currency: USD, description: The total charged.}
      date: {type: date, description: The delivery day.}
      additive: {type: boolean, description: Whether anti-freeze additive is mixed in.}
  Contract:
    description: The price contract about to be signed.
    variables:
      kind: {type: enum, values: [Fixed, Capped], description: The kind of contract.}
      months: {type: number, description: How long it runs.}
      monthly_payment: {type: number, currency: USD, description: What is paid each month.}
      exit_fee: {type: number, currency: USD, description: The fee for leaving early.}
      auto_delivery: {type: boolean, description: Whether deliveries come automatically.}
  Confirmation:
    description: The outcome of the order or contract.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  OrderFuel:
    description: Order the fuel delivery.
    requires: [FuelOrder.gallons]
    clears: [Confirmation]
  SignContract:
    description: Sign the price contract.
    clears: [Confirmation]
