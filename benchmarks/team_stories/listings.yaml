app: marketplace
locale: en_US
predicates:
  Offer:
    description: The offer about to be sent.
    variables:
      item: {type: text, description: The title of the listing.}
      amount: {type: number, currency: USD, description: The price offered.}
      shipping_cost: {type: number, currency: USD, description: What shipping costs.}
      condition: {type: enum, values: [New, Used, Refurbished], description: The item's condition.}
      seller: {type: text, description: The seller's username.}
      seller_rating: {type: number, description: The seller's rating out of 5.}
      local_pickup: {type: boolean, description: Whether the buyer collects it.}
  MyListing:
    description: One of my own listings.
    key: [title]
    variables:
      title: {type: text, description: Its title.}
      views: {type: number, description: How often it was viewed.}
  OfferResult:
    variables:
      status: {type: enum, values: [Sent, Refused], description: The outcome of the offer.}
actions:
  MakeOffer: {description: Send the offer to the seller., requires: [Offer.item, Offer.amount], clears: [OfferResult]}
  EndListing: {description: End or take down a listing., row: MyListing}
  Relist: {description: Relist an item., row: MyListing}
