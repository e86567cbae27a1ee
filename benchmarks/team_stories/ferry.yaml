app: ferry
locale: en_US
predicates:
  Crossing:
    description: The ferry ticket being bought.
    variables:
      origin: {type: text, description: The departure port.}
      destination: {type: text, description: The arrival port.}
      date: {type: date, description: The day of sailing.}
      departs: {type: time, description: The departure time.}
      passengers: {type: number, description: The number of passengers.}
      vehicle: {type: enum, values: [None, Bicycle, Car], description: The vehicle brought aboard.}
      fare: {type: number, currency: EUR, description: The total fare.}
      flexible: {type: boolean, description: Whether the ticket is flexible.}
  Ticket:
    description: A ticket that was bought.
    key: [reference]
    variables:
      reference: {type: text, description: The booking reference.}
      used: {type: boolean, description: Whether it has been used.}
  Payment:
    description: The payment result.
    variables:
      status: {type: enum, values: [Approved, Declined], description: The payment status.}
actions:
  BuyTicket:
    description: Buy the ferry ticket.
    requires: [Crossing.destination]
    clears: [Payment]
  CancelTicket:
    description: Cancel a ticket.
    row: Ticket
