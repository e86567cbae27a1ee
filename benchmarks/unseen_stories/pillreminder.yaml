app: pillreminder
locale: en_US
predicates:
  Reminder:
    description: The reminder about to be saved.
    variables:
      medicine: {type: text, description: 'The medicine, such as "Aspirin".'}
      dose_mg: {type: number, description: The dose in milligrams.}
      time: {type: time, description: When the reminder rings.}
      repeat: {type: enum, values: [Daily, Weekdays, Weekly], description: How often it repeats.}
      with_food: {type: boolean, description: Whether it says to take the dose with food.}
      ends: {type: date, description: The last day of the reminder.}
  Medicine:
    description: A medicine in the medicines list.
    key: [name]
    variables:
      name: {type: text, description: The name of the listed medicine.}
      pills_left: {type: number, description: How many pills remain.}
      taken: {type: boolean, description: Whether today's dose has been taken.}
  SaveResult:
    description: The outcome of saving the reminder.
    variables:
      saved: {type: boolean, description: Whether the reminder was saved.}
actions:
  SaveReminder:
    description: Save the reminder.
    requires: [Reminder.medicine]
    clears: [SaveResult]
  LogDose:
    description: Mark today's dose of a medicine as taken.
    row: Medicine
  DeleteMedicine:
    description: Delete a medicine from the list.
    row: Medicine
