app: marketplace
locale: en_US
predicates:
  Offer:
    description: The offer about to be sent to a seller.
    variables:
      item: {type: text, description: 'The title of the item, such as "Oak bookshelf".'}
      amount: {type: number, currency: USD, description: The price that the buyer offers.}
      asking_price: {type: number, currency: USD, description: The price that the seller asks.}
      condition: {type: enum, values: [New, Like new, Good, Worn], description: The condition of the item.}
      handover: {type: enum, values: [Meetup, Shipping, Porch pickup], description: How the item changes hands.}
      distance: {type: number, description: How many miles away the seller is.}
      seller_rating: {type: number, description: The seller's star rating out of 5.}
      verified: {type: boolean, description: Whether the seller is verified.}
  Saved:
    description: An item in the saved list.
    key: [title]
    variables:
      title: {type: text, description: The title of the saved item.}
      sold: {type: boolean, description: Whether it has been sold.}
  OfferResult:
    description: The outcome of sending the offer.
    variables:
      sent: {type: boolean, description: Whether the offer was sent.}
actions:
  SendOffer:
    description: Send the offer to the seller.
    requires: [Offer.item]
    clears: [OfferResult]
  Unsave:
    description: Remove an item from the saved list.
    row: Saved
