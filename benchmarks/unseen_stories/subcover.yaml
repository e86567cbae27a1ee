app: subcover
locale: en_US
predicates:
  Absence:
    description: The teacher absence about to be reported.
    variables:
      teacher: {type: text, description: The absent teacher's name.}
      reason: {type: enum, values: [Illness, Training, Jury duty, Personal], description: Why the teacher is away.}
      date: {type: date, description: The day of the absence.}
      full_day: {type: boolean, description: Whether it lasts the whole day.}
      plans_attached: {type: boolean, description: Whether lesson plans are attached.}
  Booking:
    description: The substitute booking about to be made.
    variables:
      substitute: {type: text, description: The substitute's name.}
      subject: {type: enum, values: [Math, English, Science, Music, PE], description: The subject to cover.}
      grade: {type: number, description: The grade of the class.}
      start: {type: time, description: When the cover starts.}
      rate: {type: number, currency: USD, description: The substitute's daily rate.}
      certified: {type: boolean, description: Whether the substitute holds a teaching certificate.}
  Outcome:
    description: The outcome of the report or booking.
    variables:
      recorded: {type: boolean, description: Whether it was recorded.}
actions:
  ReportAbsence:
    description: Report a teacher's absence.
    requires: [Absence.teacher]
    clears: [Outcome]
  BookSubstitute:
    description: Book a substitute teacher.
    clears: [Outcome]
