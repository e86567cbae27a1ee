app: recycling
locale: en_US
predicates:
  Collection:
    description: The special collection about to be requested.
    variables:
      material: {type: enum, values: [Electronics, Furniture, Yard waste, Batteries], description: What is collected.}
      address: {type: text, description: 'The street address, such as "4 Elm Road".'}
      items: {type: number, description: The number of items.}
      date: {type: date, description: The day of the collection.}
      curbside: {type: boolean, description: Whether the items are left at the curb.}
      fee: {type: number, currency: USD, description: The collection fee.}
  Bin:
    description: The new bin about to be ordered.
    variables:
      kind: {type: enum, values: [Paper, Glass, Compost], description: What the bin is for.}
      gallons: {type: number, description: The size of the bin in gallons.}
      lock: {type: boolean, description: Whether it has a lock.}
      price: {type: number, currency: USD, description: The price of the bin.}
  Ticket:
    description: The outcome of the request or order.
    variables:
      approved: {type: boolean, description: Whether the city approved it.}
actions:
  RequestCollection:
    description: Request the collection or pickup.
    requires: [Collection.material]
    clears: [Ticket]
  OrderBin:
    description: Order the bin.
    requires: [Bin.kind]
    clears: [Ticket]
