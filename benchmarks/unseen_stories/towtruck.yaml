app: towtruck
locale: en_US
predicates:
  Tow:
    description: The tow about to be requested.
    variables:
      plate: {type: text, description: The vehicle's license plate.}
      destination: {type: text, description: Where the vehicle is taken.}
      truck: {type: enum, values: [Flatbed, Wheel lift, Heavy duty], description: The kind of truck.}
      eta_minutes: {type: number, description: Minutes until the truck arrives.}
      quote: {type: number, currency: USD, description: The quoted price.}
      ride_along: {type: boolean, description: Whether the customer rides in the truck.}
  CallOff:
    description: The cancellation of the current tow, about to be confirmed.
    variables:
      reason: {type: enum, values: [Car started, Wait too long, Found other help], description: Why the tow is called off.}
      fee: {type: number, currency: USD, description: The cancellation fee.}
  Result:
    description: The outcome of the request or cancellation.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  RequestTow:
    description: Send for a tow truck.
    clears: [Result]
  CancelTow:
    description: Cancel the current tow.
    clears: [Result]
