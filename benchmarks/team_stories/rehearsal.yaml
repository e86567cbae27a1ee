app: rehearsal
locale: en_US
predicates:
  Slot:
    description: The rehearsal room reservation about to be made.
    variables:
      room: {type: text, description: 'The name of the room, such as "Attic".'}
      date: {type: date, description: The day of the rehearsal.}
      start: {type: time, description: When the rehearsal starts.}
      length: {type: duration, description: How long the room is reserved.}
      musicians: {type: number, description: How many people play.}
      drum_kit: {type: boolean, description: Whether the house drum kit is included.}
      total: {type: number, currency: USD, description: What the reservation costs.}
  Reservation:
    description: An upcoming reservation in the band's list.
    key: [room, date]
    variables:
      room: {type: text, description: The room of the upcoming reservation.}
      date: {type: date, description: The day of the upcoming reservation.}
      refundable: {type: boolean, description: Whether cancelling it gives the money back.}
  ReserveResult:
    description: The outcome of reserving a room.
    variables:
      confirmed: {type: boolean, description: Whether the reservation was confirmed.}
actions:
  ReserveRoom:
    description: Reserve the rehearsal room.
    requires: [Slot.room]
    clears: [ReserveResult]
  CancelReservation:
    description: Cancel an upcoming reservation.
    row: Reservation
