app: cards
locale: en_US
predicates:
  Card:
    description: A payment card in the wallet.
    key: [nickname]
    variables:
      nickname: {type: text, description: The card's nickname.}
      frozen: {type: boolean, description: Whether it is frozen.}
      balance: {type: number, currency: USD, description: What is owed on it.}
  NewCard:
    description: The virtual card being issued.
    variables:
      holder: {type: text, description: The employee who will hold it.}
      limit: {type: number, currency: USD, description: The spending limit.}
      period: {type: enum, values: [Daily, Weekly, Monthly], description: How often the limit resets.}
      category: {type: enum, values: [Travel, Software, Meals], description: What it may be spent on.}
      single_use: {type: boolean, description: Whether it can be used only once.}
      expires: {type: date, description: The expiry date.}
  IssueResult:
    description: The result of issuing.
    variables:
      status: {type: enum, values: [Issued, Rejected], description: What happened.}
actions:
  IssueCard:
    description: Issue the virtual card.
    requires: [NewCard.holder, NewCard.limit]
    clears: [IssueResult]
  CloseCard:
    description: Close a card for good.
    row: Card
