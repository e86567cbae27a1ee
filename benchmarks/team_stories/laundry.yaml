app: laundry
locale: en_US
predicates:
  Pickup:
    description: The laundry pickup about to be scheduled.
    variables:
      address: {type: text, description: Where the bags are collected.}
      service: {type: enum, values: [Wash and fold, Dry cleaning, Ironing], description: What is done.}
      bags: {type: number, description: The number of bags.}
      date: {type: date, description: The pickup day.}
      time: {type: time, description: The pickup time.}
      softener: {type: boolean, description: Whether fabric softener is used.}
      estimate: {type: number, currency: USD, description: The estimated price.}
      promo: {type: text, description: 'The promo code, such as "CLEAN5".'}
  Scheduled:
    description: A pickup in the list of scheduled pickups.
    key: [reference]
    variables:
      reference: {type: text, description: 'Its reference, such as "P-100".'}
  Result:
    description: The outcome of scheduling.
    variables:
      confirmed: {type: boolean, description: Whether the pickup was confirmed.}
actions:
  SchedulePickup:
    description: Schedule the pickup.
    requires: [Pickup.service]
    clears: [Result]
  CancelPickup:
    description: Cancel a scheduled pickup.
    row: Scheduled
