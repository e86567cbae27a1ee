app: windfarm
locale: en_US
predicates:
  Weather:
    description: The current conditions at the site.
    variables:
      wind_speed: {type: number, description: The wind speed in meters per second.}
      icing: {type: boolean, description: Whether ice is detected.}
  Command:
    description: The turbine command about to be sent.
    variables:
      turbine: {type: text, description: 'The turbine, such as "WT-01".'}
      mode: {type: enum, values: [Run, Curtail, Stop], description: The mode it is put in.}
      limit_kw: {type: number, description: The output limit in kilowatts.}
      start: {type: time, description: When the command takes effect.}
      notify_grid: {type: boolean, description: Whether the grid operator is notified.}
  Alarm:
    description: An alarm in the active alarms list.
    key: [code]
    variables:
      code: {type: text, description: 'The alarm code, such as "A100".'}
      severity: {type: enum, values: [Low, Medium, High], description: How serious it is.}
  CommandResult:
    description: The outcome of the command.
    variables:
      applied: {type: boolean, description: Whether the turbine applied it.}
actions:
  SendCommand:
    description: Send the command to the turbine.
    requires: [Command.turbine]
    clears: [CommandResult]
  DismissAlarm:
    description: Dismiss an active alarm.
    row: Alarm
