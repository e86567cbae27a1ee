app: watertaxi
locale: en_US
predicates:
  Trip:
    description: The boat trip about to be booked.
    variables:
      pickup: {type: text, description: 'The dock it leaves from, such as "Pier 3".'}
      dropoff: {type: text, description: The dock it goes to.}
      date: {type: date, description: The day of the trip.}
      time: {type: time, description: The departure time.}
      passengers: {type: number, description: How many people travel.}
      boat: {type: enum, values: [Shared, Private], description: The kind of boat.}
      wheelchair: {type: boolean, description: Whether the boat is wheelchair accessible.}
      fare: {type: number, currency: USD, description: The total fare.}
  Review:
    description: The review of the last trip, about to be posted.
    variables:
      captain: {type: text, description: The captain who is reviewed.}
      stars: {type: number, description: 'The rating, from 1 to 5.'}
      tip: {type: number, currency: USD, description: The tip for the captain.}
  Result:
    description: The outcome of the booking or review.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  BookTrip:
    description: Book the water taxi.
    clears: [Result]
  PostReview:
    description: Rate and tip the captain.
    requires: [Review.stars]
    clears: [Result]
