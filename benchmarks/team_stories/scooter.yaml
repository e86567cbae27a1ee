app: scooter
locale: en_US
predicates:
  Scooter:
    description: The scooter about to be unlocked.
    variables:
      code: {type: text, description: 'The code on the scooter, such as "SC-100".'}
      battery: {type: number, description: The charge left in percent.}
      distance: {type: number, description: How far away it is in meters.}
      rate: {type: number, currency: USD, description: The price per minute.}
      helmet: {type: boolean, description: Whether a helmet comes with it.}
  TopUp:
    description: The wallet top-up about to be paid.
    variables:
      amount: {type: number, currency: USD, description: The amount added.}
      method: {type: enum, values: [Visa, PayPal, Apple Pay], description: How it is paid.}
      auto_reload: {type: boolean, description: Whether the wallet reloads automatically.}
  Wallet:
    description: The rider's wallet.
    variables:
      balance: {type: number, currency: USD, description: The money in the wallet.}
  Ride:
    description: The outcome of unlocking.
    variables:
      started: {type: boolean, description: Whether the ride started.}
actions:
  Unlock:
    description: Unlock the scooter and start the ride.
    requires: [Scooter.code]
    clears: [Ride]
  AddFunds:
    description: Top up the wallet.
    requires: [TopUp.amount]
