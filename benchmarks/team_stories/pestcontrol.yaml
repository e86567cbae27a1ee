app: pestcontrol
locale: en_US
predicates:
  Treatment:
    description: The treatment visit about to be scheduled.
    variables:
      pest: {type: enum, values: [Ants, Termites, Mice, Bed bugs, Wasps], description: The pest to be treated.}
      address: {type: text, description: The street address of the property.}
      area: {type: number, description: The area to treat in square feet.}
      date: {type: date, description: The day of the visit.}
      pet_safe: {type: boolean, description: Whether only pet-safe products are used.}
      price: {type: number, currency: USD, description: The price of the treatment.}
      callout_fee: {type: number, currency: USD, description: The call-out fee.}
  Plan:
    description: The protection plan about to be signed.
    variables:
      frequency: {type: enum, values: [Monthly, Quarterly, Twice a year], description: How often a technician comes.}
      term_months: {type: number, description: The length of the contract in months.}
      visit_price: {type: number, currency: USD, description: The price of each plan visit.}
      autopay: {type: boolean, description: Whether it is paid automatically.}
  Visit:
    description: A visit in the list of upcoming visits.
    key: [reference]
    variables:
      reference: {type: text, description: 'The visit reference, such as "V-100".'}
      cancellation_fee: {type: number, currency: USD, description: What it costs to cancel.}
  Booking:
    description: The outcome of scheduling or signing.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  Schedule:
    description: Schedule the treatment.
    requires: [Treatment.pest]
    clears: [Booking]
  SignPlan:
    description: Sign up for the protection plan.
    clears: [Booking]
  CancelVisit:
    description: Cancel an upcoming visit.
    row: Visit
