app: quarry
locale: en_US
predicates:
  Load:
    description: The order of stone or sand about to be placed.
    variables:
      material: {type: enum, values: [Pea gravel, Crushed limestone, Sand, Riprap], description: What is ordered.}
      tons: {type: number, description: The weight in tons.}
      site: {type: text, description: 'The job site it goes to, such as "Elm Court".'}
      date: {type: date, description: The day of delivery.}
      arrival: {type: time, description: When the truck arrives.}
      washed: {type: boolean, description: Whether the material is washed.}
      price: {type: number, currency: USD, description: The delivered price.}
  Ticket:
    description: A scale ticket in the list of unpaid tickets.
    key: [number]
    variables:
      number: {type: text, description: 'The ticket number, such as "T-100".'}
      amount: {type: number, currency: USD, description: The amount due on the ticket.}
      signed: {type: boolean, description: Whether the foreman signed for the load.}
  Result:
    description: The outcome of the order or payment.
    variables:
      success: {type: boolean, description: Whether it went through.}
actions:
  OrderLoad:
    description: Place the order.
    requires: [Load.material]
    clears: [Result]
  PayTicket:
    description: Pay a scale ticket.
    row: Ticket
    clears: [Result]
  DisputeTicket:
    description: Dispute a scale ticket.
    row: Ticket
