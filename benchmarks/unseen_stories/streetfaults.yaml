app: streetfaults
locale: en_US
predicates:
  Report:
    description: The street problem about to be reported to the city.
    variables:
      category: {type: enum, values: [Pothole, Streetlight, Graffiti, Blocked drain, Fallen tree], description: The kind of problem.}
      street: {type: text, description: The street that it is on.}
      hazard: {type: boolean, description: Whether it is a danger to the public.}
      photos: {type: number, description: How many photos are attached.}
      anonymous: {type: boolean, description: Whether the reporter's name is withheld.}
      noticed: {type: date, description: The day on which it was first noticed.}
  WorkOrder:
    description: The crew dispatch about to be sent.
    variables:
      ticket: {type: text, description: 'The ticket number, such as "SR-10".'}
      crew: {type: text, description: The crew's name.}
      priority: {type: enum, values: [Low, Normal, Urgent], description: How soon it must be handled.}
      cost: {type: number, currency: USD, description: The estimated repair cost.}
  Ticket:
    description: A ticket in the open queue.
    key: [number]
    variables:
      number: {type: text, description: The ticket number.}
      duplicate: {type: boolean, description: Whether it is flagged as a duplicate.}
  Acknowledgement:
    description: The outcome of the report or dispatch.
    variables:
      received: {type: boolean, description: Whether the city's system received it.}
actions:
  FileReport:
    description: Report the problem.
    requires: [Report.category]
    clears: [Acknowledgement]
  DispatchCrew:
    description: Send a crew.
    clears: [Acknowledgement]
  CloseTicket:
    description: Close an open ticket.
    row: Ticket
