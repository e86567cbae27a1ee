app: esim
locale: en_US
predicates:
  Plan:
    description: The travel data plan about to be bought.
    variables:
      country: {type: text, description: The country where it works.}
      data_gb: {type: number, description: 'The data included, in gigabytes.'}
      days: {type: number, description: For how many days it is valid.}
      starts: {type: date, description: The day it becomes active.}
      hotspot: {type: boolean, description: Whether tethering is allowed.}
      price: {type: number, currency: USD, description: The price of the plan.}
      promo: {type: text, description: 'The promo code, such as "ROAM5".'}
  Active:
    description: The eSIM that is in use now.
    variables:
      remaining_gb: {type: number, description: 'The data left, in gigabytes.'}
      expires: {type: date, description: The day it runs out.}
  TopUp:
    description: The extra data about to be added.
    variables:
      data_gb: {type: number, description: The gigabytes added.}
      price: {type: number, currency: USD, description: The price of the top-up.}
  Payment:
    description: The outcome of the purchase or top-up.
    variables:
      successful: {type: boolean, description: Whether it was successful.}
actions:
  BuyPlan:
    description: Buy a new travel plan.
    requires: [Plan.country]
    clears: [Payment]
  AddData:
    description: Top up the eSIM in use.
    clears: [Payment]
