app: giftshop
locale: en_US
predicates:
  GiftCard:
    description: The gift card being purchased.
    variables:
      recipient: {type: text, description: Who receives it.}
      amount: {type: number, currency: USD, description: The card's value.}
      design: {type: enum, values: [Birthday, Thank you, Holiday], description: The card's design.}
      delivery: {type: enum, values: [Email, Text, Post], description: How it is delivered.}
      send_on: {type: date, description: The day it is sent.}
      message: {type: text, description: The personal message.}
      fee: {type: number, currency: USD, description: The activation fee.}
  Wallet:
    description: The buyer's wallet.
    variables:
      balance: {type: number, currency: USD, description: The available balance.}
  Scheduled:
    description: A gift that is scheduled and not yet sent.
    key: [recipient]
    variables:
      recipient: {type: text, description: Who it is for.}
  Purchase:
    description: The purchase result.
    variables:
      completed: {type: boolean, description: Whether the purchase completed.}
actions:
  BuyGiftCard:
    description: Buy the gift card.
    requires: [GiftCard.recipient, GiftCard.amount]
    clears: [Purchase]
  CancelGift:
    description: Cancel a scheduled gift.
    row: Scheduled
