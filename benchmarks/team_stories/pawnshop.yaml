app: pawnshop
locale: en_US
predicates:
  Offer:
    description: The shop's offer for an item, about to be accepted.
    variables:
      item: {type: text, description: 'What is offered, such as "Casio keyboard".'}
      condition: {type: enum, values: [Mint, Good, Worn], description: The condition of the item.}
      appraisal: {type: number, currency: USD, description: The appraised value.}
      payout: {type: number, currency: USD, description: The money the customer gets.}
      term_days: {type: number, description: How many days the customer has to redeem it.}
      insured: {type: boolean, description: Whether it is insured while in the vault.}
  Redemption:
    description: The redemption of a pawned item, about to be paid.
    variables:
      ticket: {type: text, description: 'The pawn ticket number, such as "PT-100".'}
      interest: {type: number, currency: USD, description: The interest owed.}
      total: {type: number, currency: USD, description: The total to pay.}
      payment: {type: enum, values: [Cash, Debit card, Store credit], description: How it is paid.}
      due: {type: date, description: The day the ticket is due.}
  Receipt:
    description: The outcome of the transaction.
    variables:
      issued: {type: boolean, description: Whether it went through and a receipt was issued.}
actions:
  Pawn:
    description: Pawn the item.
    requires: [Offer.item]
    clears: [Receipt]
  SellOutright:
    description: Sell the item to the shop outright.
    requires: [Offer.item]
    clears: [Receipt]
  Redeem:
    description: Redeem a pawned item.
    clears: [Receipt]
