app: wifirouter
locale: en_US
predicates:
  Router:
    description: The router as it is now.
    variables:
      speed: {type: number, description: The measured download speed in Mbps.}
      online: {type: boolean, description: Whether it is connected to the internet.}
  GuestNetwork:
    description: The guest network about to be created.
    variables:
      name: {type: text, description: 'The network name, such as "Lobby".'}
      band: {type: enum, values: [2.4 GHz, 5 GHz, Dual], description: The radio band.}
      security: {type: enum, values: [Open, WPA2, WPA3], description: The security mode.}
      max_devices: {type: number, description: How many devices may join.}
      expires: {type: date, description: The day on which it switches off.}
      hidden: {type: boolean, description: Whether the network name is hidden.}
  Device:
    description: A device in the list of connected devices.
    key: [name]
    variables:
      name: {type: text, description: The name of the device.}
      usage: {type: number, description: The data used today in gigabytes.}
  Result:
    description: The outcome of creating the network or restarting.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  CreateGuestNetwork:
    description: Create the guest network.
    requires: [GuestNetwork.name]
    clears: [Result]
  Restart:
    description: Restart the router.
    clears: [Result]
  BlockDevice:
    description: Block a connected device.
    row: Device
