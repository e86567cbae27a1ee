app: hotel
locale: en_US
predicates:
  Stay:
    description: The room being reserved.
    variables:
      hotel: {type: text, description: The hotel's name.}
      room_type: {type: enum, values: [Single, Double, Suite], description: The kind of room.}
      check_in: {type: date, description: The check-in date.}
      nights: {type: number, description: The number of nights.}
      guests: {type: number, description: The number of guests.}
      nightly_rate: {type: number, currency: USD, description: The price per night.}
      total: {type: number, currency: USD, description: The total for the stay.}
      refundable: {type: boolean, description: Whether the rate is refundable.}
      breakfast: {type: boolean, description: Whether breakfast is included.}
  Trip:
    description: An upcoming reservation.
    key: [hotel]
    variables:
      hotel: {type: text, description: The hotel.}
      penalty: {type: number, currency: USD, description: The cancellation penalty.}
  BookingResult:
    description: The result of reserving.
    variables:
      confirmed: {type: boolean, description: Whether the reservation is confirmed.}
actions:
  Reserve:
    description: Reserve the room and charge the card.
    requires: [Stay.hotel]
    clears: [BookingResult]
  CancelTrip:
    description: Cancel an upcoming reservation.
    row: Trip
