app: hearingaids
locale: en_US
predicates:
  Device:
    description: The hearing aids as they are now.
    variables:
      battery: {type: number, description: The battery level in percent.}
      under_warranty: {type: boolean, description: Whether the warranty still applies.}
  Tuning:
    description: The sound settings about to be applied.
    variables:
      program: {type: enum, values: [Everyday, Restaurant, Music, Outdoors], description: The listening program.}
      ear: {type: enum, values: [Left, Right, Both], description: Which ear the settings are for.}
      volume: {type: number, description: The volume level.}
      noise_reduction: {type: boolean, description: Whether noise reduction is on.}
  Supplies:
    description: The supplies order about to be placed.
    variables:
      item: {type: text, description: 'The product, such as "Drying capsules".'}
      packs: {type: number, description: How many packs.}
      arrives: {type: date, description: The delivery day.}
      cost: {type: number, currency: USD, description: The cost of the order.}
  Sync:
    description: The outcome of applying the settings.
    variables:
      applied: {type: boolean, description: Whether the hearing aids took the settings.}
  OrderResult:
    description: The outcome of the supplies order.
    variables:
      placed: {type: boolean, description: Whether the order was placed.}
actions:
  ApplySettings:
    description: Send the settings to the hearing aids.
    clears: [Sync]
  OrderSupplies:
    description: Order the supplies.
    requires: [Supplies.item]
    clears: [OrderResult]
