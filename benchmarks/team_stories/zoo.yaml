app: zoo
locale: en_US
predicates:
  Tickets:
    description: The admission tickets about to be bought.
    variables:
      date: {type: date, description: The day of the visit.}
      entry: {type: time, description: The entry time.}
      adults: {type: number, description: How many adult tickets.}
      children: {type: number, description: How many child tickets.}
      parking: {type: boolean, description: Whether parking is included.}
      total: {type: number, currency: USD, description: The total price.}
  Adoption:
    description: The animal adoption about to be paid for.
    variables:
      animal: {type: text, description: 'The species, such as "Giraffe".'}
      tier: {type: enum, values: [Friend, Guardian, Champion], description: The adoption level.}
      billing: {type: enum, values: [One-time, Monthly], description: How it is paid.}
      name: {type: text, description: The name on the certificate.}
      amount: {type: number, currency: USD, description: The amount charged.}
  Encounter:
    description: A booked animal encounter in the encounters list.
    key: [title]
    variables:
      title: {type: text, description: 'The name of the encounter, such as "Meet the Otters".'}
      refundable: {type: boolean, description: Whether it can be refunded.}
  Payment:
    description: The outcome of buying tickets or adopting.
    variables:
      paid: {type: boolean, description: Whether the payment went through.}
actions:
  BuyTickets:
    description: Buy the admission tickets.
    clears: [Payment]
  Adopt:
    description: Adopt an animal.
    requires: [Adoption.animal]
    clears: [Payment]
  CancelEncounter:
    description: Cancel a booked animal encounter.
    row: Encounter
