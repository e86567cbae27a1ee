app: sauna
locale: en_US
predicates:
  Cabin:
    description: The sauna as it is now.
    variables:
      temperature: {type: number, description: The current temperature in degrees Celsius.}
      door_open: {type: boolean, description: Whether the door is open.}
      heater: {type: enum, values: [Idle, Heating, Ready], description: The state of the heater.}
  Program:
    description: The heating program about to be started.
    variables:
      mode: {type: enum, values: [Dry, Steam, Infrared], description: The kind of heat.}
      target: {type: number, description: The target temperature in degrees Celsius.}
      minutes: {type: number, description: How many minutes the session runs.}
      scent: {type: text, description: 'The aroma, such as "Pine".'}
      lights: {type: boolean, description: Whether the mood lights are on.}
  Result:
    description: The outcome of the last command.
    variables:
      acknowledged: {type: boolean, description: Whether the sauna accepted the command.}
actions:
  StartHeating:
    description: Start the heating program.
    clears: [Result]
  ShutOff:
    description: Shut the sauna off.
    clears: [Result]
