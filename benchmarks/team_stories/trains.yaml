app: trains
locale: en_US
predicates:
  Journey:
    description: The train ticket about to be bought.
    variables:
      origin: {type: text, description: 'The departure station, such as "Albany".'}
      destination: {type: text, description: The arrival station.}
      date: {type: date, description: The day of travel.}
      departs: {type: time, description: The departure time.}
      cabin: {type: enum, values: [Coach, Business, First], description: The class of travel.}
      changes: {type: number, description: The number of changes of train.}
      fare: {type: number, currency: USD, description: The total fare.}
      refundable: {type: boolean, description: Whether the ticket can be refunded.}
  Trip:
    description: A booked trip in the My Trips list.
    key: [reference]
    variables:
      reference: {type: text, description: 'The booking reference, such as "AB12".'}
      delay: {type: number, description: The delay in minutes.}
  Purchase:
    description: The outcome of buying the ticket.
    variables:
      issued: {type: boolean, description: Whether the ticket was issued.}
actions:
  BuyTicket:
    description: Buy the ticket.
    requires: [Journey.destination]
    clears: [Purchase]
  RefundTrip:
    description: Cancel a booked trip for a refund.
    row: Trip
