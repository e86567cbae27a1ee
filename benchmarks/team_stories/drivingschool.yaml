app: drivingschool
locale: en_US
predicates:
  Learner:
    description: The learner's record.
    variables:
      hours_driven: {type: number, description: Hours of lessons taken so far.}
      theory_passed: {type: boolean, description: Whether the theory test is passed.}
  Lesson:
    description: The lesson about to be booked.
    variables:
      instructor: {type: text, description: The instructor's name.}
      date: {type: date, description: The day of the lesson.}
      time: {type: time, description: When the lesson starts.}
      minutes: {type: number, description: The length of the lesson in minutes.}
      transmission: {type: enum, values: [Manual, Automatic], description: The kind of car.}
      price: {type: number, currency: USD, description: The price of the lesson.}
  RoadTest:
    description: The road test about to be scheduled.
    variables:
      center: {type: text, description: 'The test center, such as "Fairview".'}
      date: {type: date, description: The day of the test.}
      fee: {type: number, currency: USD, description: The test fee.}
  Confirmation:
    description: The outcome of the booking.
    variables:
      booked: {type: boolean, description: Whether the lesson or test was booked.}
actions:
  BookLesson:
    description: Book the driving lesson.
    clears: [Confirmation]
  ScheduleTest:
    description: Schedule the road test.
    requires: [RoadTest.center]
    clears: [Confirmation]
