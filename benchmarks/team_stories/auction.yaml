app: auction
locale: en_US
predicates:
  Lot:
    description: The lot that is open.
    variables:
      title: {type: text, description: The title of the lot.}
      current_bid: {type: number, currency: USD, description: The highest bid so far.}
      condition: {type: enum, values: [New, Used, Refurbished], description: The condition of the item.}
      seller_rating: {type: number, description: The seller's rating out of 5.}
      free_shipping: {type: boolean, description: Whether shipping is free.}
  Bid:
    description: The bid about to be placed.
    variables:
      amount: {type: number, currency: USD, description: The amount of the bid.}
      auto_bid: {type: boolean, description: Whether the app raises the bid automatically.}
  Watched:
    description: A lot on the watchlist.
    key: [title]
    variables:
      title: {type: text, description: The title of the watched lot.}
  BidResult:
    description: The outcome of the bid.
    variables:
      accepted: {type: boolean, description: Whether the bid was accepted.}
actions:
  PlaceBid:
    description: Place the bid.
    requires: [Lot.title, Bid.amount]
    clears: [BidResult]
  Unwatch:
    description: Remove a lot from the watchlist.
    row: Watched
