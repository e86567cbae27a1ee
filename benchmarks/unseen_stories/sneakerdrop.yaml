app: sneakerdrop
locale: en_US
predicates:
  Checkout:
    description: The sneaker purchase about to be made.
    variables:
      model: {type: text, description: 'The sneaker model, such as "Court Low".'}
      size: {type: number, description: The US shoe size.}
      color: {type: enum, values: [Black, White, Red, Navy], description: The main color.}
      condition: {type: enum, values: [New, Used], description: The condition of the pair.}
      authenticated: {type: boolean, description: Whether the pair has been authenticated.}
      price: {type: number, currency: USD, description: The price of the pair.}
  Bid:
    description: An open bid in the bids list.
    key: [model]
    variables:
      model: {type: text, description: The model that the bid is for.}
      amount: {type: number, currency: USD, description: The amount of the bid.}
      expires: {type: date, description: The day the bid expires.}
  Receipt:
    description: The outcome of the purchase.
    variables:
      paid: {type: boolean, description: Whether the payment went through.}
actions:
  BuyNow:
    description: Buy the pair.
    requires: [Checkout.model]
    clears: [Receipt]
  WithdrawBid:
    description: Withdraw an open bid.
    row: Bid
