app: foodbank
locale: en_US
predicates:
  Parcel:
    description: The food parcel about to be dispatched.
    variables:
      household: {type: text, description: 'The family name, such as "Smith".'}
      people: {type: number, description: How many people it feeds.}
      diet: {type: enum, values: [Regular, Vegetarian, Halal, Kosher], description: The diet it is packed for.}
      handover: {type: enum, values: [Collection, Home delivery], description: How the household gets it.}
      date: {type: date, description: The day it goes out.}
      baby_supplies: {type: boolean, description: Whether baby supplies are included.}
  Stock:
    description: An item in the stock list.
    key: [item]
    variables:
      item: {type: text, description: The name of the item.}
      units: {type: number, description: The units on the shelf.}
      expires: {type: date, description: The expiry date.}
  Dispatch:
    description: The outcome of dispatching the parcel.
    variables:
      status: {type: enum, values: [Scheduled, Declined], description: Whether the parcel was scheduled.}
actions:
  SendParcel:
    description: Dispatch the food parcel.
    requires: [Parcel.household]
    clears: [Dispatch]
  Discard:
    description: Throw out a stock item.
    row: Stock
