app: karaoke
locale: en_US
predicates:
  Room:
    description: The private room about to be booked.
    variables:
      size: {type: enum, values: [Small, Medium, Party], description: The size of the room.}
      singers: {type: number, description: The number of people in the group.}
      date: {type: date, description: The day of the booking.}
      start: {type: time, description: When the booking starts.}
      drinks: {type: boolean, description: Whether the drinks package is included.}
      hourly_rate: {type: number, currency: USD, description: The price for an hour.}
  Request:
    description: The song about to be added to the queue.
    variables:
      title: {type: text, description: 'The title of the song, such as "Yellow".'}
      singer: {type: text, description: Who will sing it.}
      backing_vocals: {type: boolean, description: Whether backing vocals are played.}
  Queued:
    description: A song in the queue.
    key: [title]
    variables:
      title: {type: text, description: The title of the queued song.}
  Result:
    description: The outcome of booking a room or adding a song.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  BookRoom:
    description: Book the room.
    clears: [Result]
  QueueSong:
    description: Add the song to the queue.
    requires: [Request.title]
    clears: [Result]
  RemoveSong:
    description: Remove a song from the queue.
    row: Queued
