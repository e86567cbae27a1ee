app: stampauction
locale: en_US
predicates:
  Lot:
    description: The stamp lot that is open.
    variables:
      title: {type: text, description: 'The name of the lot, such as "Penny Red".'}
      condition: {type: enum, values: [Mint, Hinged, Used], description: The condition of the stamp.}
      year: {type: number, description: The year of issue.}
      certified: {type: boolean, description: Whether it has a certificate of authenticity.}
      high_bid: {type: number, currency: USD, description: The current highest bid.}
  Bid:
    description: The bid about to be placed.
    variables:
      amount: {type: number, currency: USD, description: The amount of the bid.}
      insured: {type: boolean, description: Whether insured shipping is added.}
  Watched:
    description: A lot on the watchlist.
    key: [title]
    variables:
      title: {type: text, description: The name of the watched lot.}
      closes: {type: date, description: The day its auction closes.}
  BidResult:
    description: The outcome of the bid.
    variables:
      accepted: {type: boolean, description: Whether the bid was accepted.}
actions:
  PlaceBid:
    description: Place the bid on the open lot.
    requires: [Lot.title]
    clears: [BidResult]
  Unwatch:
    description: Remove a lot from the watchlist.
    row: Watched
