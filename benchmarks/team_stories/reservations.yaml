app: reservations
locale: en_US
predicates:
  Table:
    description: The table booking about to be made.
    variables:
      restaurant: {type: text, description: 'The restaurant name, such as "Olive Tree".'}
      party_size: {type: number, description: The number of diners.}
      date: {type: date, description: The day of the meal.}
      time: {type: time, description: The time of the booking.}
      seating: {type: enum, values: [Dining room, Patio, Bar, Booth], description: Where the party sits.}
      high_chair: {type: boolean, description: Whether a high chair is requested.}
      deposit: {type: number, currency: USD, description: The deposit charged to hold the table.}
  Upcoming:
    description: A booking in the list of upcoming reservations.
    key: [restaurant]
    variables:
      restaurant: {type: text, description: The restaurant of the existing booking.}
      cancel_fee: {type: number, currency: USD, description: The fee for cancelling it.}
  Confirmation:
    description: The outcome of the booking.
    variables:
      confirmed: {type: boolean, description: Whether the restaurant confirmed it.}
actions:
  BookTable:
    description: Book the table.
    requires: [Table.restaurant]
    clears: [Confirmation]
  CancelBooking:
    description: Cancel an upcoming reservation.
    row: Upcoming
