app: aquarium
locale: en_US
predicates:
  Water:
    description: The latest readings of the tank's water.
    variables:
      nitrate: {type: number, description: The nitrate level in ppm.}
      ph: {type: number, description: The pH of the water.}
      temperature: {type: number, description: The water temperature in degrees Fahrenheit.}
  Dose:
    description: The dose about to be pumped into the tank.
    variables:
      additive: {type: enum, values: [Calcium, Magnesium, Iodine, Buffer], description: What is dosed.}
      volume: {type: number, description: The size of the dose in milliliters.}
      tank: {type: text, description: 'The name of the tank, such as "Hallway".'}
      slow_drip: {type: boolean, description: Whether the dose is dripped in slowly.}
  Feeding:
    description: The feeding about to be scheduled.
    variables:
      food: {type: enum, values: [Flakes, Pellets, Brine shrimp], description: The kind of food.}
      portions: {type: number, description: How many portions are dropped.}
      date: {type: date, description: The day of the feeding.}
      time: {type: time, description: The time of the feeding.}
      pause_filter: {type: boolean, description: Whether the filter is paused during the feeding.}
  Controller:
    description: The controller's answer to a dose or a feeding.
    variables:
      accepted: {type: boolean, description: Whether the command was accepted.}
actions:
  SendDose:
    description: Pump the dose into the tank.
    requires: [Dose.additive]
    clears: [Controller]
  ScheduleFeeding:
    description: Schedule the feeding.
    clears: [Controller]
