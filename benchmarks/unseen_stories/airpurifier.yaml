app: airpurifier
locale: en_US
predicates:
  Air:
    description: The current reading of the air in the home.
    variables:
      aqi: {type: number, description: The air quality index.}
      humidity: {type: number, description: 'The relative humidity, in percent.'}
  Program:
    description: The purifier settings about to be applied.
    variables:
      room: {type: text, description: 'The room of the purifier, such as "Hallway".'}
      mode: {type: enum, values: [Auto, Sleep, Turbo, Manual], description: The operating mode.}
      fan_speed: {type: number, description: 'The fan speed, from 1 to 5.'}
      timer: {type: duration, description: How long it runs before switching off.}
      child_lock: {type: boolean, description: Whether the buttons are locked.}
  Schedule:
    description: A schedule in the schedules list.
    key: [name]
    variables:
      name: {type: text, description: The name of the schedule.}
      start: {type: time, description: When the schedule starts.}
      enabled: {type: boolean, description: Whether the schedule is on.}
  Sync:
    description: The outcome of applying the settings.
    variables:
      applied: {type: boolean, description: Whether the purifier took the settings.}
actions:
  Apply:
    description: Send the settings to the purifier.
    requires: [Program.room]
    clears: [Sync]
  DeleteSchedule:
    description: Delete a schedule.
    row: Schedule
