app: sprinklers
locale: en_US
predicates:
  Weather:
    description: The conditions in the garden now.
    variables:
      rain_chance: {type: number, description: The chance of rain today in percent.}
      soil_moisture: {type: number, description: The soil moisture in percent.}
  Run:
    description: The manual watering run about to be started.
    variables:
      zone: {type: text, description: 'The zone to water, such as "Side Yard".'}
      minutes: {type: number, description: How many minutes it runs.}
      flow: {type: enum, values: [Drip, Mist, Spray], description: How the water is delivered.}
      fertilizer: {type: boolean, description: Whether fertilizer is mixed in.}
  Delay:
    description: The watering delay about to be set.
    variables:
      until: {type: date, description: The day on which watering resumes.}
      reason: {type: enum, values: [Rain, Frost, Maintenance], description: Why watering is paused.}
      notify: {type: boolean, description: Whether the household is notified.}
  Result:
    description: The outcome of the last command.
    variables:
      success: {type: boolean, description: Whether the controller carried it out.}
actions:
  StartWatering:
    description: Start the watering run.
    requires: [Run.zone]
    clears: [Result]
  SetDelay:
    description: Pause all watering until a later day.
    clears: [Result]
