app: robovac
locale: en_US
predicates:
  Robot:
    description: The robot vacuum as it is now.
    variables:
      battery: {type: number, description: The battery charge in percent.}
      bin_full: {type: boolean, description: Whether the dust bin is full.}
      status: {type: enum, values: [Docked, Cleaning, Paused, Stuck], description: What the robot is doing.}
  Job:
    description: The cleaning job about to be started.
    variables:
      room: {type: text, description: 'The room to clean, such as "Study".'}
      mode: {type: enum, values: [Vacuum, Mop, Deep clean], description: The kind of cleaning.}
      suction: {type: enum, values: [Quiet, Standard, Turbo], description: The suction power.}
      passes: {type: number, description: How many times it goes over the floor.}
      avoid_rugs: {type: boolean, description: Whether it stays off rugs.}
  Routine:
    description: A saved routine in the schedule list.
    key: [name]
    variables:
      name: {type: text, description: The name of the routine.}
  CommandResult:
    description: The outcome of the command sent to the robot.
    variables:
      accepted: {type: boolean, description: Whether the robot accepted the command.}
actions:
  StartCleaning:
    description: Start the cleaning job.
    requires: [Job.room]
    clears: [CommandResult]
  ReturnToDock:
    description: Send the robot back to its dock.
    clears: [CommandResult]
  DeleteRoutine:
    description: Delete a saved routine.
    row: Routine
