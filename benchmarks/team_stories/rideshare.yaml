app: rideshare
locale: en_US
predicates:
  Ride:
    description: The ride about to be requested.
    variables:
      pickup: {type: text, description: 'Where the rider is picked up, such as "Home".'}
      destination: {type: text, description: Where the ride goes.}
      tier: {type: enum, values: [Shared, Economy, Comfort, XL], description: The kind of car.}
      fare: {type: number, currency: USD, description: The quoted fare.}
      wait: {type: number, description: Minutes until the driver arrives.}
      surge: {type: boolean, description: Whether surge pricing applies.}
      profile: {type: enum, values: [Personal, Business], description: The payment profile charged.}
  Rating:
    description: The rating of the last trip about to be submitted.
    variables:
      driver: {type: text, description: The driver's first name.}
      stars: {type: number, description: 'The stars given, from 1 to 5.'}
      tip: {type: number, currency: USD, description: The tip for the driver.}
  Result:
    description: The outcome of the ride request or rating.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  RequestRide:
    description: Request the ride.
    requires: [Ride.destination]
    clears: [Result]
  RateDriver:
    description: Submit the rating and tip.
    requires: [Rating.stars]
    clears: [Result]
