app: cars
locale: en_US
predicates:
  Rental:
    description: Car hire around the world
    variables:
      pickup_location: {type: text, description: Where to collect the car}
      start_date: {type: date, description: The first day of the rental}
      pickup_time: {type: time, description: When to collect the car}
      end_date: {type: date, description: The day to bring the car back}
      car_type: {type: enum, values: [Hatchback, Sedan, SUV]}
      add_insurance: {type: boolean, description: Whether to buy insurance}
actions:
  ReserveCar:
    description: Make a rental car reservation
    requires: [Rental.pickup_location, Rental.start_date, Rental.end_date]
