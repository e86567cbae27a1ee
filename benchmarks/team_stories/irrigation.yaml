app: irrigation
locale: en_US
predicates:
  Readings:
    description: What the farm's sensors and forecast show now.
    variables:
      moisture: {type: number, unit: '%', description: The soil moisture in percent.}
      wind: {type: number, unit: mph, description: The wind speed.}
      rain_expected: {type: boolean, description: Whether rain is forecast.}
  Watering:
    description: The watering run about to be started.
    variables:
      field: {type: text, description: 'The field, such as "Long Acre".'}
      mode: {type: enum, values: [Drip, Sprinkler, Flood], description: How the water is applied.}
      minutes: {type: number, description: How long it runs.}
      gallons: {type: number, description: The water it uses.}
      start: {type: time, description: When it begins.}
      fertilizer: {type: boolean, description: Whether fertilizer is mixed in.}
      water_cost: {type: number, currency: USD, description: The cost of the water.}
      energy_cost: {type: number, currency: USD, description: The cost of running the pump.}
  Schedule:
    description: A saved watering schedule in the list.
    key: [name]
    variables:
      name: {type: text, description: The name of the schedule.}
      paused: {type: boolean, description: Whether it is paused.}
  Pump:
    description: The outcome of starting the run.
    variables:
      started: {type: boolean, description: Whether the run was started.}
actions:
  StartWatering:
    description: Open the valves and water the field.
    requires: [Watering.field]
    clears: [Pump]
  DeleteSchedule:
    description: Delete a saved schedule.
    row: Schedule
