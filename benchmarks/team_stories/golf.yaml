app: golf
locale: en_US
predicates:
  TeeTime:
    description: The tee time about to be booked.
    variables:
      course: {type: text, description: 'The name of the course, such as "Willow Bend".'}
      date: {type: date, description: The day of play.}
      time: {type: time, description: When the group tees off.}
      players: {type: number, description: How many golfers are in the group.}
      holes: {type: number, description: How many holes are played.}
      cart: {type: boolean, description: Whether a golf cart is included.}
      green_fee: {type: number, currency: USD, description: The green fee for one player.}
      total: {type: number, currency: USD, description: What the whole group pays.}
  Scorecard:
    description: The score about to be posted to the handicap record.
    variables:
      tees: {type: enum, values: [Red, White, Blue, Black], description: The tees played from.}
      strokes: {type: number, description: The gross score.}
      putts: {type: number, description: The number of putts.}
      tournament: {type: boolean, description: Whether it was a tournament round.}
  Lesson:
    description: An upcoming lesson in the lessons list.
    key: [pro]
    variables:
      pro: {type: text, description: The teaching professional who gives the lesson.}
  Outcome:
    description: The outcome of the booking or the posting.
    variables:
      accepted: {type: boolean, description: Whether it was accepted.}
actions:
  BookTeeTime:
    description: Book the tee time.
    requires: [TeeTime.course]
    clears: [Outcome]
  PostScore:
    description: Post the score.
    clears: [Outcome]
  CancelLesson:
    description: Cancel an upcoming lesson.
    row: Lesson
