app: dumpster
locale: en_US
predicates:
  Order:
    description: The dumpster order about to be placed.
    variables:
      address: {type: text, description: 'The street address for the drop-off, such as "5 Oak Lane".'}
      yards: {type: number, description: The size of the dumpster in cubic yards.}
      debris: {type: enum, values: [Household, Construction, Concrete, Roofing, Green waste], description: What goes in it.}
      placement: {type: enum, values: [Driveway, Street, Alley], description: Where it is set down.}
      delivery_date: {type: date, description: The day it is dropped off.}
      rental_days: {type: number, description: How many days it is kept.}
      price: {type: number, currency: USD, description: The flat rental price.}
      deposit: {type: number, currency: USD, description: The refundable deposit.}
  Haul:
    description: The haul-away about to be requested for the dumpster on site.
    variables:
      date: {type: date, description: The day it is hauled away.}
      window: {type: enum, values: [Morning, Afternoon], description: When the truck comes.}
      tons: {type: number, description: The estimated weight of the load in tons.}
      overage_fee: {type: number, currency: USD, description: The charge for excess weight.}
      swap: {type: boolean, description: Whether it is swapped for an empty one.}
  Confirmation:
    description: The outcome of the order or request.
    variables:
      scheduled: {type: boolean, description: Whether it was scheduled.}
actions:
  OrderDumpster:
    description: Order the dumpster.
    clears: [Confirmation]
  RequestHaul:
    description: Request the haul-away.
    clears: [Confirmation]
