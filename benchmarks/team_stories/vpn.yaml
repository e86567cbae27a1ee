app: vpn
locale: en_US
predicates:
  Connection:
    description: The connection about to be made.
    variables:
      country: {type: text, description: 'The server''s country, such as "Norway".'}
      protocol: {type: enum, values: [WireGuard, OpenVPN, IKEv2], description: The tunnel protocol.}
      kill_switch: {type: boolean, description: Whether the kill switch is on.}
      block_ads: {type: boolean, description: Whether ads are blocked.}
      latency: {type: number, description: The server's latency in milliseconds.}
      load: {type: number, description: The server's load in percent.}
  Device:
    description: A signed-in device in the devices list.
    key: [name]
    variables:
      name: {type: text, description: 'The name of the device, such as "Kitchen Tablet".'}
      last_seen: {type: date, description: When it was last online.}
  Tunnel:
    description: The outcome of connecting.
    variables:
      connected: {type: boolean, description: Whether the connection was established.}
actions:
  Connect:
    description: Connect to the server.
    requires: [Connection.country]
    clears: [Tunnel]
  RemoveDevice:
    description: Sign a device out and remove it.
    row: Device
