app: flights
locale: en_US
predicates:
  Booking:
    variables:
      origin: {type: text, description: City of departure}
      destination: {type: text, description: City of arrival}
      outbound_date: {type: date, description: Day of the first flight}
      return_date: {type: date, description: Day of the flight back}
      passengers: {type: number, description: How many people are flying}
      meal: {type: enum, values: [None, Vegetarian, Halal], description: Meal on board}
      refundable: {type: boolean, description: Whether the fare can be refunded}
actions:
  BuyOneWay:
    description: Buy a one way ticket
    requires: [Booking.origin, Booking.destination, Booking.outbound_date, Booking.passengers]
  BuyRoundTrip:
    description: Buy tickets there and back
    requires:
      - Booking.origin
      - Booking.destination
      - Booking.outbound_date
      - Booking.return_date
      - Booking.passengers
