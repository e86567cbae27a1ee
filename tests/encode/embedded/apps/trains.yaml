app: trains
locale: en_GB
predicates:
  Journey:
    description: Train journeys between cities
    variables:
      from: {type: text, description: City where the journey starts}
      to: {type: text, description: City where the journey ends}
      departure_date: {type: date}
      return_date: {type: date}
      number_of_adults: {type: number, description: Number of adults to buy tickets for}
      class: {type: enum, values: [Value, Flexible, First Class], description: Fare class}
      trip_protection: {type: boolean, description: Whether to add trip protection for a fee}
  Train:
    description: A train on offer.
    rows: {id: train}
    variables:
      price: {type: number, currency: GBP}
      duration: {type: duration}
      leaves: {type: time}
      changes: {type: number}
actions:
  BuyTickets: {description: Buy train tickets, row: Train, requires: [Journey.from, Journey.to]}
