app: seatupgrade
locale: en_US
predicates:
  Trip:
    description: The booking as it is now.
    variables:
      flight: {type: text, description: 'The flight number, such as "QX100".'}
      cabin: {type: enum, values: [Economy, Premium, Business], description: The current cabin.}
      length: {type: duration, description: The flight time.}
  Upgrade:
    description: The upgrade about to be bought.
    variables:
      cabin: {type: enum, values: [Economy, Premium, Business], description: The new cabin.}
      seat: {type: enum, values: [Window, Middle, Aisle], description: The kind of seat.}
      row: {type: number, description: The row number.}
      price: {type: number, currency: USD, description: The price of the upgrade.}
      refundable: {type: boolean, description: Whether the upgrade is refundable.}
  Bags:
    description: The checked bags about to be added.
    variables:
      quantity: {type: number, description: How many bags are added.}
      fee: {type: number, currency: USD, description: The total bag fee.}
      priority: {type: boolean, description: Whether the bags get priority handling.}
  Result:
    description: The outcome of the upgrade or bag purchase.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  BuyUpgrade:
    description: Pay for the upgrade.
    requires: [Upgrade.cabin]
    clears: [Result]
  AddBags:
    description: Pay for the checked bags.
    clears: [Result]
