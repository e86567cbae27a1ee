app: dogshow
locale: en_US
predicates:
  Entry:
    description: The show entry about to be submitted.
    variables:
      dog: {type: text, description: 'The name of the dog, such as "Rex".'}
      event: {type: enum, values: [Conformation, Agility, Obedience, Rally], description: The event entered.}
      handler: {type: text, description: The person who handles the dog in the ring.}
      date: {type: date, description: The day of the event.}
      age_months: {type: number, description: The dog's age in months.}
      vaccinated: {type: boolean, description: Whether the dog's vaccinations are up to date.}
      fee: {type: number, currency: USD, description: The entry fee.}
  Stall:
    description: The grooming stall about to be reserved.
    variables:
      hall: {type: enum, values: [East, West, Annex], description: The hall that the stall is in.}
      crates: {type: number, description: How many crates it holds.}
      power: {type: boolean, description: Whether it has a power outlet.}
      rent: {type: number, currency: USD, description: The rent of the stall.}
  Receipt:
    description: The outcome of the entry or reservation.
    variables:
      approved: {type: boolean, description: Whether it was approved.}
actions:
  EnterDog:
    description: Submit the show entry.
    requires: [Entry.dog]
    clears: [Receipt]
  ReserveStall:
    description: Reserve the grooming stall.
    clears: [Receipt]
