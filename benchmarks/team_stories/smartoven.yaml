app: smartoven
locale: en_US
predicates:
  Oven:
    description: The oven as it is now.
    variables:
      door_closed: {type: boolean, description: Whether the door is closed.}
      state: {type: enum, values: [Idle, Cooking, Cleaning], description: What the oven is doing.}
      days_since_clean: {type: number, description: Days since the last self-clean.}
  Program:
    description: The cooking program about to be started.
    variables:
      mode: {type: enum, values: [Bake, Roast, Broil, Air fry], description: The cooking mode.}
      temperature: {type: number, description: The target temperature in degrees Fahrenheit.}
      minutes: {type: number, description: The cooking time in minutes.}
      start: {type: time, description: When cooking begins.}
      fan: {type: boolean, description: Whether the convection fan is on.}
  Clean:
    description: The self-clean cycle about to be started.
    variables:
      method: {type: enum, values: [Steam, High heat], description: The kind of cycle.}
      hours: {type: number, description: How many hours it takes.}
  Response:
    description: The oven's answer to the command.
    variables:
      started: {type: boolean, description: Whether the program or cycle started.}
actions:
  StartCooking:
    description: Start the cooking program.
    requires: [Program.mode]
    clears: [Response]
  StartCleaning:
    description: Start the self-clean cycle.
    clears: [Response]
