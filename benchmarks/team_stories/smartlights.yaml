app: smartlights
locale: en_US
predicates:
  Routine:
    description: The lighting routine about to be saved.
    variables:
      room: {type: text, description: 'The room that it controls, such as "Office".'}
      brightness: {type: number, unit: "%", description: The brightness in percent.}
      tone: {type: enum, values: [Warm, Neutral, Cool], description: The tone of the light.}
      on_time: {type: time, description: When the lights come on.}
      off_time: {type: time, description: When the lights go off.}
      repeat: {type: enum, values: [Every day, Weekdays, Weekends], description: On which days it runs.}
      fade: {type: boolean, description: Whether the lights fade in.}
  Bulb:
    description: A bulb in the list of paired bulbs.
    key: [name]
    variables:
      name: {type: text, description: The name of the bulb.}
      online: {type: boolean, description: Whether the bulb is reachable.}
  SaveResult:
    description: The outcome of saving the routine.
    variables:
      synced: {type: boolean, description: Whether the routine was saved to the hub.}
actions:
  SaveRoutine:
    description: Save the lighting routine.
    requires: [Routine.room]
    clears: [SaveResult]
  RemoveBulb:
    description: Remove a bulb from the home.
    row: Bulb
  UpdateFirmware:
    description: Update a bulb's firmware.
    row: Bulb
