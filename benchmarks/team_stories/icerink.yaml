app: icerink
locale: en_US
predicates:
  IceTime:
    description: The ice time about to be reserved.
    variables:
      session: {type: enum, values: [Public skate, Freestyle, Hockey, Curling], description: The kind of session.}
      rink: {type: text, description: 'The name of the rink, such as "Main Arena".'}
      date: {type: date, description: The day of the session.}
      start: {type: time, description: When the session starts.}
      length: {type: duration, description: How long the session lasts.}
      skaters: {type: number, description: The number of skaters.}
      rentals: {type: boolean, description: Whether rental skates are included.}
      cost: {type: number, currency: USD, description: The total cost.}
  Lesson:
    description: A lesson in the list of upcoming lessons.
    key: [coach]
    variables:
      coach: {type: text, description: The coach who gives the lesson.}
      date: {type: date, description: The day of the lesson.}
  Reservation:
    description: The outcome of reserving ice time.
    variables:
      booked: {type: boolean, description: Whether the ice time was booked.}
actions:
  ReserveIce:
    description: Reserve the ice time.
    requires: [IceTime.session]
    clears: [Reservation]
  DropLesson:
    description: Drop an upcoming lesson.
    row: Lesson
