app: permits
locale: en_US
predicates:
  Application:
    description: The building permit application about to be submitted.
    variables:
      work: {type: enum, values: [Fence, Deck, Roofing, Plumbing, Electrical], description: The kind of work.}
      address: {type: text, description: 'The property, such as "1 High Street".'}
      contractor: {type: text, description: The contractor doing the work.}
      project_value: {type: number, currency: USD, description: The estimated cost of the work.}
      fee: {type: number, currency: USD, description: The permit fee.}
      start: {type: date, description: The day work starts.}
      expedited: {type: boolean, description: Whether review is expedited.}
  Inspection:
    description: The inspection about to be scheduled.
    variables:
      stage: {type: enum, values: [Foundation, Framing, Final], description: The stage inspected.}
      date: {type: date, description: The day of the inspection.}
      window: {type: enum, values: [Morning, Afternoon], description: The part of the day.}
      charge: {type: number, currency: USD, description: The charge for the inspection.}
  Filed:
    description: A submitted application in the list.
    key: [reference]
    variables:
      reference: {type: text, description: 'The reference, such as "BP-100".'}
      status: {type: enum, values: [Pending, In review, On hold], description: Where it stands.}
  Acknowledgement:
    description: The outcome of the application or inspection request.
    variables:
      received: {type: boolean, description: Whether the city accepted the request.}
actions:
  Apply:
    description: Submit the permit application and pay the fee.
    requires: [Application.work]
    clears: [Acknowledgement]
  ScheduleInspection:
    description: Schedule an inspection.
    clears: [Acknowledgement]
  Withdraw:
    description: Withdraw a submitted application.
    row: Filed
