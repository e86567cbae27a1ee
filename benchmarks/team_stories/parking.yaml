app: parking
locale: en_US
predicates:
  Session:
    description: The parking session about to be started.
    variables:
      zone: {type: text, description: 'The zone code, such as "B12".'}
      plate: {type: text, description: The license plate of the vehicle.}
      duration: {type: duration, description: How long to park.}
      payment: {type: enum, values: [Card, Wallet, PayPal], description: How it is paid.}
      cost: {type: number, currency: USD, description: The cost of the session.}
      reminder: {type: boolean, description: Whether a reminder is sent before it ends.}
  Active:
    description: An active parking session in the list.
    key: [plate]
    variables:
      plate: {type: text, description: The plate of the parked vehicle.}
      minutes_left: {type: number, description: Minutes until the session expires.}
  Wallet:
    description: The prepaid wallet.
    variables:
      balance: {type: number, currency: USD, description: The money in the wallet.}
  Receipt:
    description: The outcome of starting a session.
    variables:
      started: {type: boolean, description: Whether the session started.}
actions:
  StartParking:
    description: Start the parking session and pay.
    requires: [Session.zone]
    clears: [Receipt]
  StopParking:
    description: End an active session early.
    row: Active
