app: movers
locale: en_US
predicates:
  Move:
    description: The move about to be booked.
    variables:
      origin: {type: text, description: The town the move starts from.}
      destination: {type: text, description: The town the move goes to.}
      date: {type: date, description: The moving day.}
      crew: {type: number, description: The number of movers.}
      truck: {type: enum, values: [Small, Medium, Large], description: The size of the truck.}
      packing: {type: boolean, description: Whether the crew packs the belongings.}
      quote: {type: number, currency: USD, description: The quoted price of the move.}
      deposit: {type: number, currency: USD, description: What is paid up front.}
  Claim:
    description: The damage claim about to be filed.
    variables:
      item: {type: text, description: 'The item concerned, such as "Bookcase".'}
      problem: {type: enum, values: [Broken, Scratched, Missing], description: What happened to it.}
      amount: {type: number, currency: USD, description: The amount claimed.}
      deductible: {type: number, currency: USD, description: The part the customer bears.}
      photos: {type: boolean, description: Whether photos are attached.}
  Outcome:
    description: The outcome of the booking or claim.
    variables:
      success: {type: boolean, description: Whether it went through.}
actions:
  BookMove:
    description: Book the move and pay the deposit.
    clears: [Outcome]
  FileClaim:
    description: File a damage claim.
    requires: [Claim.item]
    clears: [Outcome]
