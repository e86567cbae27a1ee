app: tattoostudio
locale: en_US
predicates:
  Session:
    description: The tattoo session about to be booked.
    variables:
      artist: {type: text, description: 'The artist, such as "Noor".'}
      style: {type: enum, values: [Fine line, Traditional, Blackwork, Watercolor], description: The style of the piece.}
      placement: {type: enum, values: [Forearm, Shoulder, Ankle, Back], description: Where on the body it goes.}
      date: {type: date, description: The day of the session.}
      start: {type: time, description: When the session starts.}
      deposit: {type: number, currency: USD, description: The deposit taken at booking.}
      numbing: {type: boolean, description: Whether numbing cream is added.}
  Design:
    description: A design in the saved designs list.
    key: [title]
    variables:
      title: {type: text, description: The title of the design.}
  BookingResult:
    description: The outcome of the booking.
    variables:
      booked: {type: boolean, description: Whether the session was booked.}
actions:
  BookSession:
    description: Book the session.
    clears: [BookingResult]
  RemoveDesign:
    description: Remove a saved design.
    row: Design
