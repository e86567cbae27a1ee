app: campground
locale: en_US
predicates:
  Stay:
    description: The campsite reservation about to be made.
    variables:
      park: {type: text, description: 'The name of the park, such as "Elk Meadow".'}
      site_type: {type: enum, values: [Tent, RV, Cabin, Yurt], description: The kind of site.}
      arrival: {type: date, description: The day the campers arrive.}
      nights: {type: number, description: How many nights they stay.}
      campers: {type: number, description: The number of people.}
      electric: {type: boolean, description: Whether the site has an electric hookup.}
      nightly_rate: {type: number, currency: USD, description: The price of one night.}
      total: {type: number, currency: USD, description: The price of the whole stay.}
  Trip:
    description: An upcoming reservation in the trips list.
    key: [park]
    variables:
      park: {type: text, description: The park of the reservation.}
      refund: {type: number, currency: USD, description: What is paid back on cancelling.}
  Confirmation:
    description: The outcome of the reservation.
    variables:
      reserved: {type: boolean, description: Whether the site was reserved.}
actions:
  Reserve:
    description: Reserve the campsite and pay.
    clears: [Confirmation]
  CancelTrip:
    description: Cancel an upcoming reservation.
    row: Trip
