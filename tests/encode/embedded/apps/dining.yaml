app: dining
locale: en_US
predicates:
  RestaurantInfo:
    description: The restaurant whose page is open.
    variables:
      name: {type: text}
  ReserveInfo:
    description: The table being chosen.
    variables:
      date: {type: date}
      time: {type: time}
      guests: {type: number}
      available: {type: boolean}
  ReserveResult:
    variables:
      success: {type: boolean}
actions:
  Reserve: {description: Book the table., requires: [RestaurantInfo.name], clears: [ReserveResult]}
  CancelBooking: {description: Cancel a booking.}
