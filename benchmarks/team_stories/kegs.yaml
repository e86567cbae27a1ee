app: kegs
locale: en_US
predicates:
  KegOrder:
    description: The keg order about to be placed with the brewery.
    variables:
      beer: {type: text, description: 'The name of the beer, such as "House Lager".'}
      size: {type: enum, values: [Sixtel, Quarter barrel, Half barrel], description: The keg size.}
      quantity: {type: number, description: How many kegs.}
      abv: {type: number, description: Alcohol by volume in percent.}
      delivery_date: {type: date, description: The day the kegs arrive.}
      keg_price: {type: number, currency: USD, description: The price of one keg.}
      deposit: {type: number, currency: USD, description: The refundable keg deposit.}
      total: {type: number, currency: USD, description: The total of the order.}
      tap_rental: {type: boolean, description: Whether a tap is rented too.}
  Empties:
    description: The return of empty kegs about to be booked.
    variables:
      kegs: {type: number, description: How many empty kegs go back.}
      pickup_date: {type: date, description: The day they are collected.}
      credit: {type: number, currency: USD, description: The credit for the returned kegs.}
      damaged: {type: boolean, description: Whether any keg is damaged.}
  Account:
    description: The bar's trade account.
    variables:
      balance: {type: number, currency: USD, description: The outstanding balance.}
      license_valid: {type: boolean, description: Whether the liquor license is valid.}
  Outcome:
    description: The outcome of the order, return or payment.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  PlaceOrder:
    description: Order the kegs.
    requires: [KegOrder.beer]
    clears: [Outcome]
  ReturnEmpties:
    description: Send the empty kegs back.
    clears: [Outcome]
  PayBalance:
    description: Pay off the account balance.
    clears: [Outcome]
