app: carrier
locale: en_US
predicates:
  AddOn:
    description: The add-on about to be bought.
    variables:
      line: {type: text, description: 'The nickname of the phone line, such as "Work".'}
      kind: {type: enum, values: [Data, Roaming, Minutes], description: What the add-on provides.}
      gigabytes: {type: number, description: How much data it includes.}
      price: {type: number, currency: USD, description: What it costs.}
      starts: {type: date, description: The day it becomes active.}
      recurring: {type: boolean, description: Whether it renews each month.}
  Usage:
    description: Usage in this billing period.
    variables:
      data_left: {type: number, description: Gigabytes remaining.}
  Active:
    description: An active add-on.
    key: [name]
    variables:
      name: {type: text, description: The add-on's name.}
      monthly_fee: {type: number, currency: USD, description: What it costs a month.}
  OrderResult:
    description: The outcome of the purchase.
    variables:
      activated: {type: boolean, description: Whether the add-on was activated.}
actions:
  BuyAddOn: {description: Buy the add-on., requires: [AddOn.kind], clears: [OrderResult]}
  RemoveAddOn: {description: Remove an active add-on., row: Active}
