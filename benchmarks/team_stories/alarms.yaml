app: alarms
locale: en_US
predicates:
  Alarm:
    description: The new alarm about to be saved.
    variables:
      label: {type: text, description: 'The name of the alarm, such as "Wake up".'}
      time: {type: time, description: When it rings.}
      repeat: {type: enum, values: [Once, Weekdays, Weekends, Every day], description: On which days it rings.}
      sound: {type: text, description: 'The ringtone, such as "Bells".'}
      volume: {type: number, description: The loudness in percent.}
      snooze_minutes: {type: number, description: How many minutes a snooze lasts.}
      vibrate: {type: boolean, description: Whether the phone vibrates.}
  Saved:
    description: An alarm in the list of saved alarms.
    key: [label]
    variables:
      label: {type: text, description: The name of the saved alarm.}
      enabled: {type: boolean, description: Whether it is switched on.}
  SaveResult:
    description: The outcome of saving the alarm.
    variables:
      saved: {type: boolean, description: Whether the alarm was saved.}
actions:
  SaveAlarm:
    description: Save the new alarm.
    requires: [Alarm.time]
    clears: [SaveResult]
  DeleteAlarm:
    description: Delete a saved alarm.
    row: Saved
