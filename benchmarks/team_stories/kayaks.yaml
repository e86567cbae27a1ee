app: kayaks
locale: en_US
predicates:
  Water:
    description: The conditions on the water right now.
    variables:
      flag: {type: enum, values: [Green, Yellow, Red], description: The safety flag.}
      temperature: {type: number, description: The water temperature in degrees Fahrenheit.}
  Hire:
    description: The boat hire about to be confirmed.
    variables:
      boat: {type: enum, values: [Single kayak, Tandem kayak, Canoe, Paddleboard], description: The kind of boat.}
      dock: {type: text, description: 'The dock it leaves from, such as "West Pier".'}
      date: {type: date, description: The day of the hire.}
      launch: {type: time, description: The launch time.}
      wetsuit: {type: boolean, description: Whether a wetsuit is included.}
      price: {type: number, currency: USD, description: The price of the hire.}
  Extension:
    description: The extension of the current hire about to be confirmed.
    variables:
      minutes: {type: number, description: How many minutes are added.}
      charge: {type: number, currency: USD, description: The extra charge.}
  Result:
    description: The outcome of the hire or extension.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  HireBoat:
    description: Hire the boat.
    requires: [Hire.boat]
    clears: [Result]
  Extend:
    description: Add time to the current hire.
    requires: [Extension.minutes]
    clears: [Result]
