app: coffee
locale: en_US
predicates:
  Order:
    description: The drink order about to be placed.
    variables:
      drink: {type: text, description: 'The drink, such as "Espresso".'}
      size: {type: enum, values: [Small, Medium, Large], description: The size of the cup.}
      milk: {type: enum, values: [Whole, Skim, Oat, Soy], description: The kind of milk.}
      decaf: {type: boolean, description: Whether it is decaffeinated.}
      shop: {type: text, description: The branch where it is picked up.}
      pickup: {type: time, description: When it will be ready.}
      total: {type: number, currency: USD, description: What the order costs.}
  Wallet:
    description: The prepaid coffee card.
    variables:
      balance: {type: number, currency: USD, description: The money on the card.}
  Reload:
    description: The top-up about to be made.
    variables:
      amount: {type: number, currency: USD, description: How much is added.}
      source: {type: enum, values: [Visa, Mastercard, Apple Pay], description: Where the money comes from.}
  Receipt:
    description: The outcome of the order or top-up.
    variables:
      approved: {type: boolean, description: Whether it was approved.}
actions:
  PlaceOrder:
    description: Order the drink.
    requires: [Order.drink]
    clears: [Receipt]
  ReloadCard:
    description: Top up the coffee card.
    requires: [Reload.amount]
    clears: [Receipt]
