app: costumes
locale: en_US
predicates:
  Rental:
    description: The costume rental about to be checked out.
    variables:
      costume: {type: text, description: 'The name of the costume, such as "Cowboy".'}
      size: {type: enum, values: [Small, Medium, Large], description: The size.}
      pickup: {type: date, description: The day it is picked up.}
      days: {type: number, description: How many days it is rented for.}
      damage_cover: {type: boolean, description: Whether damage cover is added.}
      deposit: {type: number, currency: USD, description: The refundable deposit.}
      price: {type: number, currency: USD, description: The rental price.}
  Hold:
    description: A costume in the customer's list of holds.
    key: [costume]
    variables:
      costume: {type: text, description: The costume on hold.}
      expires: {type: date, description: The day the hold runs out.}
  Checkout:
    description: The outcome of the rental.
    variables:
      paid: {type: boolean, description: Whether the rental was paid for.}
actions:
  Rent:
    description: Pay for the costume rental.
    requires: [Rental.costume]
    clears: [Checkout]
  ReleaseHold:
    description: Release a costume that is on hold.
    row: Hold
