app: grain
locale: en_US
predicates:
  Sale:
    description: The grain sale to the elevator about to be agreed.
    variables:
      crop: {type: enum, values: [Corn, Soybeans, Wheat, Oats], description: The crop being sold.}
      bushels: {type: number, description: How many bushels.}
      elevator: {type: text, description: 'The elevator that buys it, such as "Mill Creek".'}
      bid: {type: number, currency: USD, description: The price per bushel.}
      drying_charge: {type: number, currency: USD, description: The charge for drying the grain.}
      proceeds: {type: number, currency: USD, description: What the farmer receives in all.}
      moisture: {type: number, description: The moisture content in percent.}
      delivery: {type: date, description: The day the grain is delivered.}
      deferred: {type: boolean, description: Whether payment is deferred to next year.}
  Offer:
    description: A standing offer in the list of open offers.
    key: [name]
    variables:
      name: {type: text, description: The name of the offer.}
      target_price: {type: number, currency: USD, description: The price at which it fills.}
      expires: {type: date, description: The day it expires.}
  Contract:
    description: The outcome of the sale.
    variables:
      issued: {type: boolean, description: Whether a contract was issued.}
actions:
  Sell:
    description: Sell the grain.
    requires: [Sale.crop]
    clears: [Contract]
  PullOffer:
    description: Cancel a standing offer.
    row: Offer
