app: tenderbids
locale: en_US
predicates:
  Bid:
    description: The bid about to be submitted for a public contract.
    variables:
      tender: {type: text, description: 'The tender reference, such as "T-2026-01".'}
      lot: {type: number, description: The lot bid for.}
      price: {type: number, currency: USD, description: The total price offered.}
      start: {type: date, description: The day on which work can start.}
      weeks: {type: number, description: How many weeks the work takes.}
      bond: {type: boolean, description: Whether a bid bond is included.}
  Question:
    description: The clarification question about to be sent.
    variables:
      tender: {type: text, description: The tender asked about.}
      topic: {type: enum, values: [Scope, Insurance, Payment terms, Site access], description: What the question is about.}
      confidential: {type: boolean, description: Whether it is hidden from other bidders.}
  Watched:
    description: A tender on the watchlist.
    key: [title]
    variables:
      title: {type: text, description: The tender's title.}
      closes: {type: date, description: The day on which bidding closes.}
  Portal:
    description: The outcome of the bid or question.
    variables:
      delivered: {type: boolean, description: Whether it was delivered to the buyer.}
actions:
  SubmitBid:
    description: Submit the bid.
    requires: [Bid.tender]
    clears: [Portal]
  AskQuestion:
    description: Send a clarification question.
    clears: [Portal]
  Unwatch:
    description: Remove a tender from the watchlist.
    row: Watched
