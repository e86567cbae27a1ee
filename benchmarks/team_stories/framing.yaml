app: framing
locale: en_US
predicates:
  Frame:
    description: The custom frame about to be ordered.
    variables:
      artwork: {type: text, description: 'The title of the piece to be framed, such as "Blue Boat".'}
      wood: {type: enum, values: [Oak, Walnut, Maple], description: The wood of the frame.}
      glazing: {type: enum, values: [Clear glass, Museum glass, Acrylic], description: What covers the piece.}
      width: {type: number, description: The width in inches.}
      height: {type: number, description: The height in inches.}
      mat: {type: boolean, description: Whether a mat is included.}
      price: {type: number, currency: USD, description: The price of the frame.}
  Visit:
    description: The visit to hang pictures that is about to be booked.
    variables:
      date: {type: date, description: The day of the visit.}
      time: {type: time, description: When the installer arrives.}
      pieces: {type: number, description: How many pieces are hung.}
      wall: {type: enum, values: [Drywall, Brick, Plaster], description: What the wall is made of.}
      callout_fee: {type: number, currency: USD, description: The call-out fee.}
  Result:
    description: The outcome of the order or booking.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  OrderFrame:
    description: Order the custom frame.
    requires: [Frame.artwork]
    clears: [Result]
  BookHanging:
    description: Book an installer to hang pictures.
    clears: [Result]
