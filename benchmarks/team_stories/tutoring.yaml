app: tutoring
locale: en_US
predicates:
  Lesson:
    description: The lesson being booked.
    variables:
      tutor: {type: text, description: The tutor.}
      subject: {type: enum, values: [Math, French, Chemistry], description: The subject.}
      date: {type: date, description: The day.}
      start_time: {type: time, description: When it starts.}
      duration: {type: duration, description: How long it lasts.}
      price: {type: number, currency: USD, description: The price of the lesson.}
      tutor_rating: {type: number, description: The tutor's rating out of 5.}
      online: {type: boolean, description: Whether it is online.}
  Upcoming:
    description: An upcoming lesson.
    key: [tutor]
    variables:
      tutor: {type: text, description: Its tutor.}
      late_fee: {type: number, currency: USD, description: The fee for cancelling late.}
  Booking:
    description: The booking result.
    variables:
      state: {type: enum, values: [Booked, Failed], description: The booking's state.}
actions:
  BookLesson:
    description: Book and pay for the lesson.
    requires: [Lesson.subject]
    clears: [Booking]
  CancelLesson:
    description: Cancel an upcoming lesson.
    row: Upcoming
