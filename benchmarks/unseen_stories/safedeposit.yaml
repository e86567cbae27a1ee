app: safedeposit
locale: en_US
predicates:
  Lease:
    description: The safe deposit box lease about to be signed.
    variables:
      branch: {type: text, description: 'The bank branch, such as "Riverside".'}
      size: {type: enum, values: [Small, Medium, Large], description: The size of the box.}
      months: {type: number, description: The length of the lease in months.}
      annual_fee: {type: number, currency: USD, description: The fee per year.}
      autopay: {type: boolean, description: Whether the fee is paid automatically.}
  Visit:
    description: The vault visit about to be booked.
    variables:
      date: {type: date, description: The day of the visit.}
      time: {type: time, description: The time of the visit.}
      private_room: {type: boolean, description: Whether a private viewing room is reserved.}
  Deputy:
    description: A person in the list of those who may open the box.
    key: [name]
    variables:
      name: {type: text, description: The name of the deputy.}
      id_verified: {type: boolean, description: Whether their ID has been verified.}
  Result:
    description: The outcome of the lease or the visit booking.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  LeaseBox:
    description: Sign the lease for the box.
    requires: [Lease.size]
    clears: [Result]
  BookVisit:
    description: Book the vault visit.
    clears: [Result]
  RemoveDeputy:
    description: Remove a deputy's access.
    row: Deputy
