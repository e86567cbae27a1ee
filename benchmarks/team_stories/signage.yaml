app: signage
locale: en_US
predicates:
  Broadcast:
    description: The content about to be published to a display.
    variables:
      playlist: {type: text, description: 'The playlist shown, such as "Welcome".'}
      display: {type: text, description: The display that shows it.}
      orientation: {type: enum, values: [Landscape, Portrait], description: The layout.}
      starts: {type: date, description: The first day it is shown.}
      ends: {type: date, description: The last day it is shown.}
      slide_seconds: {type: number, description: How many seconds each slide stays up.}
      sound: {type: boolean, description: Whether audio plays.}
  Device:
    description: A player in the list of devices.
    key: [name]
    variables:
      name: {type: text, description: The name of the player.}
      state: {type: enum, values: [Playing, Idle, Frozen], description: What the player is doing.}
  PublishResult:
    description: The outcome of publishing.
    variables:
      live: {type: boolean, description: Whether the content was published.}
actions:
  Publish:
    description: Publish the playlist to the display.
    requires: [Broadcast.playlist]
    clears: [PublishResult]
  Reboot:
    description: Reboot or restart a player.
    row: Device
  Unpair:
    description: Unpair a player from the account.
    row: Device
