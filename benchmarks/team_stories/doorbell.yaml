app: doorbell
locale: en_US
predicates:
  Device:
    description: The video doorbell as it is now.
    variables:
      battery: {type: number, description: The battery charge in percent.}
      online: {type: boolean, description: Whether it is connected.}
  Settings:
    description: The doorbell settings about to be applied.
    variables:
      mode: {type: enum, values: [Home, Away, Disarmed], description: The security mode.}
      sensitivity: {type: enum, values: [Low, Medium, High], description: How readily motion is detected.}
      clip_seconds: {type: number, description: How many seconds each recording lasts.}
      night_vision: {type: boolean, description: Whether night vision is on.}
      quiet_from: {type: time, description: When the chime goes silent.}
  Clip:
    description: A recording in the history list.
    key: [name]
    variables:
      name: {type: text, description: The name of the recording.}
      recorded: {type: date, description: The day it was recorded.}
      starred: {type: boolean, description: Whether it is starred.}
  Sync:
    description: The outcome of applying the settings.
    variables:
      applied: {type: boolean, description: Whether the doorbell took the settings.}
actions:
  ApplySettings:
    description: Send the settings to the doorbell.
    clears: [Sync]
  DeleteClip:
    description: Delete a recording for good.
    row: Clip
