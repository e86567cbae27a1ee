app: cinema
locale: en_US
predicates:
  Booking:
    description: The ticket purchase about to be paid for.
    variables:
      movie: {type: text, description: 'The title of the film, such as "Jaws".'}
      theater: {type: text, description: The cinema that shows it.}
      date: {type: date, description: The day of the showing.}
      showtime: {type: time, description: When the showing starts.}
      tickets: {type: number, description: The number of tickets.}
      format: {type: enum, values: [Standard, 3D, IMAX], description: The screen format.}
      subtitles: {type: boolean, description: Whether the showing has subtitles.}
      total: {type: number, currency: USD, description: The total price.}
      booking_fee: {type: number, currency: USD, description: The fee for booking online.}
  Ticket:
    description: A purchased ticket in My Tickets.
    key: [movie]
    variables:
      movie: {type: text, description: The film of the ticket.}
      refundable: {type: boolean, description: Whether it can be refunded.}
  Purchase:
    description: The outcome of the purchase.
    variables:
      completed: {type: boolean, description: Whether the purchase went through.}
actions:
  BuyTickets:
    description: Pay for the tickets.
    requires: [Booking.movie]
    clears: [Purchase]
  RefundTicket:
    description: Return a ticket for a refund.
    row: Ticket
