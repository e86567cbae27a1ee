app: coworking
locale: en_US
predicates:
  RoomBooking:
    description: The meeting room booking about to be made.
    variables:
      room: {type: text, description: 'The name of the room, such as "Attic".'}
      date: {type: date, description: The day of the meeting.}
      start: {type: time, description: When the meeting starts.}
      hours: {type: number, description: How many hours it lasts.}
      attendees: {type: number, description: The number of people.}
      layout: {type: enum, values: [Boardroom, Classroom, Theater], description: How the seats are arranged.}
      catering: {type: boolean, description: Whether catering is ordered.}
      hourly_rate: {type: number, currency: USD, description: The price of one hour.}
      total: {type: number, currency: USD, description: The price of the booking.}
  Keycard:
    description: A team member's keycard in the access list.
    key: [holder]
    variables:
      holder: {type: text, description: Who holds the card.}
      last_used: {type: date, description: The day it was last used.}
  BookingResult:
    description: The outcome of the booking.
    variables:
      booked: {type: boolean, description: Whether the room was booked.}
actions:
  BookRoom:
    description: Book and pay for the meeting room.
    clears: [BookingResult]
  RevokeCard:
    description: Permanently revoke a keycard.
    row: Keycard
