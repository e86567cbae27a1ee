app: tickets
locale: en_US
predicates:
  Order:
    description: The concert tickets in the checkout.
    variables:
      event: {type: text, description: The name of the event.}
      quantity: {type: number, description: How many tickets.}
      section: {type: enum, values: [Floor, Balcony, Lawn], description: The seating section.}
      date: {type: date, description: The day of the event.}
      total: {type: number, currency: USD, description: The total including fees.}
      service_fee: {type: number, currency: USD, description: The service fee.}
      insurance: {type: boolean, description: Whether ticket insurance is added.}
  Owned:
    description: A ticket in My Tickets.
    key: [event]
    variables:
      event: {type: text, description: The event that it is for.}
      refundable: {type: boolean, description: Whether it can be refunded.}
  Outcome:
    description: The result of the purchase.
    variables:
      status: {type: enum, values: [Confirmed, Declined], description: The order status.}
actions:
  BuyTickets:
    description: Buy the tickets.
    requires: [Order.event, Order.quantity]
    clears: [Outcome]
  RefundTicket:
    description: Refund a ticket.
    row: Owned
