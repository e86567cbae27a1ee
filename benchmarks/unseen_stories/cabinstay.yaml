app: cabinstay
locale: en_US
predicates:
  Stay:
    description: The cabin booking about to be made.
    variables:
      cabin: {type: text, description: 'The name of the cabin, such as "Elk Lodge".'}
      check_in: {type: date, description: The day of arrival.}
      nights: {type: number, description: How many nights.}
      guests: {type: number, description: How many people stay.}
      pets: {type: boolean, description: Whether pets come along.}
      policy: {type: enum, values: [Flexible, Moderate, Strict], description: The cancellation policy.}
      rating: {type: number, description: The cabin's average star rating.}
      total: {type: number, currency: USD, description: The total price.}
  Saved:
    description: A cabin in the saved list.
    key: [name]
    variables:
      name: {type: text, description: The name of the saved cabin.}
      nightly: {type: number, currency: USD, description: Its price per night.}
  Booking:
    description: The outcome of the booking.
    variables:
      confirmed: {type: boolean, description: Whether the booking was confirmed.}
actions:
  Book:
    description: Book the cabin.
    requires: [Stay.cabin]
    clears: [Booking]
  Unsave:
    description: Remove a cabin from the saved list.
    row: Saved
