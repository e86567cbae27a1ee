app: chimneysweep
locale: en_US
predicates:
  Visit:
    description: The visit about to be scheduled.
    variables:
      service: {type: enum, values: [Sweep, Inspection, Cap fitting, Nest removal], description: The work to be done.}
      address: {type: text, description: 'The street address, such as "3 Ash Court".'}
      date: {type: date, description: The day of the visit.}
      arrival: {type: time, description: When the technician arrives.}
      flues: {type: number, description: How many flues the house has.}
      certificate: {type: boolean, description: Whether a safety certificate is issued.}
      quote: {type: number, currency: USD, description: The quoted price.}
  Invoice:
    description: An unpaid invoice in the billing list.
    key: [reference]
    variables:
      reference: {type: text, description: 'The invoice reference, such as "INV-100".'}
      amount: {type: number, currency: USD, description: The amount owed.}
  VisitResult:
    description: The outcome of scheduling.
    variables:
      scheduled: {type: boolean, description: Whether the visit was scheduled.}
  Payment:
    description: The outcome of the payment.
    variables:
      paid: {type: boolean, description: Whether the payment went through.}
actions:
  ScheduleVisit:
    description: Schedule the visit.
    requires: [Visit.service]
    clears: [VisitResult]
  PayInvoice:
    description: Pay an invoice.
    row: Invoice
    clears: [Payment]
