app: routeradmin
locale: en_US
predicates:
  Network:
    description: The Wi-Fi network settings about to be applied.
    variables:
      name: {type: text, description: 'The network name, such as "Home".'}
      band: {type: enum, values: [2.4 GHz, 5 GHz, 6 GHz], description: The radio band.}
      security: {type: enum, values: [WPA2, WPA3, Open], description: The security mode.}
      channel: {type: number, description: The radio channel.}
      hidden: {type: boolean, description: Whether the network name is hidden.}
  Device:
    description: A device in the connected devices list.
    key: [name]
    variables:
      name: {type: text, description: The name of the device.}
      usage_gb: {type: number, description: 'The data it used this month, in gigabytes.'}
      trusted: {type: boolean, description: Whether the device is marked as trusted.}
  ApplyResult:
    description: The outcome of applying the settings.
    variables:
      applied: {type: boolean, description: Whether the settings were applied.}
actions:
  ApplySettings:
    description: Apply the Wi-Fi settings.
    clears: [ApplyResult]
  BlockDevice:
    description: Block a connected device.
    row: Device
  Reboot:
    description: Restart the router.
