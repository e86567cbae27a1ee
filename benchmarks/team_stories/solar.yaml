app: solar
locale: en_US
predicates:
  Battery:
    description: The home battery as it is now.
    variables:
      charge: {type: number, description: The charge level in percent.}
      mode: {type: enum, values: [Self-powered, Backup, Time-based], description: The current operating mode.}
  Settings:
    description: The battery settings about to be applied.
    variables:
      mode: {type: enum, values: [Self-powered, Backup, Time-based], description: The new operating mode.}
      reserve: {type: number, description: The percent of charge held back for outages.}
      grid_charging: {type: boolean, description: Whether the battery may charge from the grid.}
  Sale:
    description: The sale of stored energy about to be confirmed.
    variables:
      energy: {type: number, description: How many kWh are sold.}
      buyer: {type: text, description: 'The utility that buys it, such as "Metro Light".'}
      rate: {type: number, currency: USD, description: The price paid for each kWh.}
      start: {type: time, description: When the export starts.}
  Result:
    description: The outcome of the settings change or sale.
    variables:
      success: {type: boolean, description: Whether it went through.}
actions:
  ApplySettings:
    description: Apply the battery settings.
    clears: [Result]
  SellEnergy:
    description: Sell stored energy to the grid.
    requires: [Sale.energy]
    clears: [Result]
