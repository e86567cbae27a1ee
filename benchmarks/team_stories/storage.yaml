app: storage
locale: en_US
predicates:
  Rental:
    description: The storage unit being rented.
    variables:
      facility: {type: text, description: The facility.}
      size: {type: enum, values: [Small, Medium, Large], description: The unit's size.}
      move_in: {type: date, description: The move-in date.}
      months: {type: number, description: The length of the lease in months.}
      monthly_rent: {type: number, currency: USD, description: The rent per month.}
      deposit: {type: number, currency: USD, description: The security deposit.}
      climate_controlled: {type: boolean, description: Whether it is climate controlled.}
  Unit:
    description: A unit that I rent.
    key: [code]
    variables:
      code: {type: text, description: "The unit's code, such as B-12."}
      empty: {type: boolean, description: Whether it has been emptied.}
      owed: {type: number, currency: USD, description: The amount owed.}
  Lease:
    description: The result of signing.
    variables:
      confirmed: {type: boolean, description: Whether the lease is confirmed.}
actions:
  RentUnit:
    description: Rent the unit and sign the lease.
    requires: [Rental.size]
    clears: [Lease]
  EndLease:
    description: End the lease on a unit.
    row: Unit
