app: rides
locale: en_US
predicates:
  Ride:
    description: Taxis on demand
    variables:
      destination: {type: text, description: Address or place to go to}
      number_of_riders: {type: number, description: How many people are riding}
      ride_type: {type: enum, values: [Pool, Regular, Luxury], description: Type of cab}
      child_seat: {type: boolean, description: Whether a child seat is fitted}
actions:
  GetRide: {description: Call a cab, requires: [Ride.destination]}
