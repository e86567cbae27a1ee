app: kiln
locale: en_US
predicates:
  Firing:
    description: The kiln firing about to be booked at the pottery studio.
    variables:
      kind: {type: enum, values: [Bisque, Glaze, Raku], description: The kind of firing.}
      cone: {type: number, description: The cone number that it is fired to.}
      pieces: {type: number, description: How many pieces go in.}
      shelves: {type: number, description: How many shelves are needed.}
      load_date: {type: date, description: The day the kiln is loaded.}
      unload_date: {type: date, description: The day the kiln is unloaded.}
      shared: {type: boolean, description: Whether the kiln is shared with other members.}
      fee: {type: number, currency: USD, description: The firing fee.}
  ClayOrder:
    description: The clay purchase about to be made.
    variables:
      clay: {type: text, description: 'The clay body, such as "White Stoneware".'}
      bags: {type: number, description: The number of bags.}
      bag_price: {type: number, currency: USD, description: The price of one bag.}
      total: {type: number, currency: USD, description: The total for the clay.}
  Slot:
    description: A booked firing in the member's list of upcoming firings.
    key: [label]
    variables:
      label: {type: text, description: The label that the member gave the firing.}
      refundable: {type: boolean, description: Whether its fee is refunded on cancelling.}
  Result:
    description: The outcome of the booking or purchase.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  BookFiring:
    description: Book the firing.
    requires: [Firing.kind]
    clears: [Result]
  BuyClay:
    description: Buy the clay.
    requires: [ClayOrder.clay]
    clears: [Result]
  CancelFiring:
    description: Cancel an upcoming firing.
    row: Slot
