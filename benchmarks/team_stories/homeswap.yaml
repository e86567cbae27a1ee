app: homeswap
locale: en_US
predicates:
  Stay:
    description: The request for a stay that is about to be sent.
    variables:
      city: {type: text, description: 'The city of the home, such as "Oslo".'}
      home: {type: enum, values: [Apartment, House, Cabin], description: The kind of home.}
      arrival: {type: date, description: The day of arrival.}
      nights: {type: number, description: The number of nights.}
      bedrooms: {type: number, description: How many bedrooms the home has.}
      points: {type: number, description: The points that the stay costs.}
      pets: {type: boolean, description: Whether pets are allowed.}
  Offer:
    description: An incoming swap offer in the inbox.
    key: [member]
    variables:
      member: {type: text, description: The member who sent the offer.}
      rating: {type: number, description: The member's rating out of 5.}
      verified: {type: boolean, description: Whether the member is verified.}
  Notice:
    description: The outcome of a request or of the answer to an offer.
    variables:
      sent: {type: boolean, description: Whether it was sent.}
actions:
  RequestStay:
    description: Send the request for a stay.
    requires: [Stay.city]
    clears: [Notice]
  AcceptOffer:
    description: Accept a swap offer.
    row: Offer
    clears: [Notice]
  DeclineOffer:
    description: Decline a swap offer.
    row: Offer
    clears: [Notice]
