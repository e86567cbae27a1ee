app: snowplow
locale: en_US
predicates:
  Forecast:
    description: The weather forecast for the customer's area.
    variables:
      snow_inches: {type: number, description: The expected snowfall in inches.}
      ice_warning: {type: boolean, description: Whether an ice warning is in effect.}
  Visit:
    description: The snow clearing visit about to be requested.
    variables:
      address: {type: text, description: 'The street address, such as "5 Ash Road".'}
      area: {type: enum, values: [Driveway, Sidewalk, Parking lot, Roof], description: What gets cleared.}
      date: {type: date, description: The day of the visit.}
      time: {type: time, description: When the crew comes.}
      salt: {type: boolean, description: Whether salt is spread afterwards.}
      quote: {type: number, currency: USD, description: The quoted price.}
  Tip:
    description: The tip about to be sent.
    variables:
      driver: {type: text, description: The name of the plow driver.}
      amount: {type: number, currency: USD, description: The size of the tip.}
  Result:
    description: The outcome of the request or tip.
    variables:
      success: {type: boolean, description: Whether it worked.}
actions:
  RequestVisit:
    description: Request the snow clearing visit.
    requires: [Visit.area]
    clears: [Result]
  SendTip:
    description: Tip the driver.
    requires: [Tip.amount]
    clears: [Result]
