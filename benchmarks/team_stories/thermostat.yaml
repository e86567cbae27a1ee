app: climate
locale: en_US
predicates:
  Now:
    description: The room as it is now.
    variables:
      temperature: {type: number, description: The measured temperature in degrees.}
      mode: {type: enum, values: [Heat, Cool, Eco], description: The mode in use.}
      humidity: {type: number, description: The relative humidity in percent.}
  Program:
    description: The program about to be saved.
    variables:
      room: {type: text, description: 'The room, such as "Study".'}
      mode: {type: enum, values: [Heat, Cool, Eco], description: The new mode.}
      target: {type: number, description: The temperature to reach.}
      start: {type: time, description: When the program starts.}
      repeat: {type: enum, values: [Once, Daily, Weekly], description: How often it runs.}
      fan: {type: boolean, description: Whether the fan runs.}
  Saved:
    description: A saved program in the list.
    key: [room]
    variables:
      room: {type: text, description: The room of the program.}
  Outcome:
    variables:
      saved: {type: boolean, description: Whether the program was saved.}
actions:
  SaveProgram: {description: Save or apply the program., requires: [Program.room], clears: [Outcome]}
  DeleteProgram: {description: Delete a saved program., row: Saved}
