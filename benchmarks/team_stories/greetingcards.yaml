app: greetingcards
locale: en_US
predicates:
  Card:
    description: The printed card about to be mailed.
    variables:
      recipient: {type: text, description: Who gets the card.}
      occasion: {type: enum, values: [Birthday, Thank you, Sympathy, Anniversary], description: What the card is for.}
      message: {type: text, description: The words printed inside.}
      postage: {type: enum, values: [Standard, Express], description: How it is mailed.}
      arrives: {type: date, description: The day it should arrive.}
      photo: {type: boolean, description: Whether it has the user's own photo on the front.}
      total: {type: number, currency: USD, description: The price with postage.}
  Scheduled:
    description: A card waiting to be printed, in the scheduled list.
    key: [recipient]
    variables:
      recipient: {type: text, description: Who the scheduled card is for.}
      prints_on: {type: date, description: The day it will be printed.}
  OrderResult:
    description: The outcome of ordering the card.
    variables:
      placed: {type: boolean, description: Whether the order was placed.}
actions:
  SendCard:
    description: Pay for the card and mail it.
    requires: [Card.recipient]
    clears: [OrderResult]
  CancelCard:
    description: Cancel a scheduled card.
    row: Scheduled
