app: homebattery
locale: en_US
predicates:
  Battery:
    description: The home battery as it is now.
    variables:
      charge: {type: number, description: The charge level in percent.}
      mode: {type: enum, values: [Backup, Self-powered, Savings], description: The current operating mode.}
  Sale:
    description: The sale of energy to the grid about to be confirmed.
    variables:
      energy: {type: number, description: The energy sold in kWh.}
      rate: {type: number, currency: USD, description: The price paid per kWh.}
      start: {type: time, description: When the export starts.}
      repeat: {type: boolean, description: Whether the sale repeats every day.}
  Settings:
    description: The battery settings about to be applied.
    variables:
      mode: {type: enum, values: [Backup, Self-powered, Savings], description: The new operating mode.}
      reserve: {type: number, description: The percentage kept for outages.}
      grid_charging: {type: boolean, description: Whether the battery may charge from the grid.}
  Status:
    description: The outcome of the sale or the settings change.
    variables:
      ok: {type: boolean, description: Whether it worked.}
actions:
  SellEnergy:
    description: Sell stored energy to the grid.
    requires: [Sale.energy]
    clears: [Status]
  ApplySettings:
    description: Apply the battery settings.
    clears: [Status]
