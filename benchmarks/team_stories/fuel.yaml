app: fuel
locale: en_US
predicates:
  Fill:
    description: The fill-up about to be authorized.
    variables:
      station: {type: text, description: The name of the gas station.}
      pump: {type: number, description: The number of the pump.}
      grade: {type: enum, values: [Regular, Midgrade, Premium, Diesel], description: The kind of fuel.}
      amount: {type: number, currency: USD, description: How much money's worth is pumped.}
      price_per_gallon: {type: number, currency: USD, description: The price of one gallon.}
      payment: {type: enum, values: [Debit, Credit, Gift card], description: How it is paid for.}
      email_receipt: {type: boolean, description: Whether a receipt is emailed.}
  Offer:
    description: A discount offer in the offers list.
    key: [name]
    variables:
      name: {type: text, description: The name of the offer.}
      cents_off: {type: number, description: The discount in cents a gallon.}
      expires: {type: date, description: The last day of the offer.}
  PumpResult:
    description: The outcome of the authorization.
    variables:
      authorized: {type: boolean, description: Whether the pump was authorized.}
actions:
  StartPump:
    description: Pay and unlock the pump.
    requires: [Fill.pump]
    clears: [PumpResult]
  ClaimOffer:
    description: Claim a discount offer.
    row: Offer
