app: physio
locale: en_US
predicates:
  Entry:
    description: The exercise log entry about to be sent to the therapist.
    variables:
      exercise: {type: text, description: 'The name of the exercise, such as "Calf raise".'}
      sets: {type: number, description: The number of sets.}
      reps: {type: number, description: The repetitions in each set.}
      side: {type: enum, values: [Left, Right, Both], description: The side of the body.}
      pain: {type: number, description: The pain score from 0 to 10.}
      date: {type: date, description: The day the exercise was done.}
  Visit:
    description: The physiotherapy visit about to be scheduled.
    variables:
      therapist: {type: text, description: The physiotherapist.}
      mode: {type: enum, values: [Clinic, Video, Home], description: Where the visit takes place.}
      date: {type: date, description: The day of the visit.}
      time: {type: time, description: When the visit starts.}
      covered: {type: boolean, description: Whether insurance covers the visit.}
  Response:
    description: The outcome of logging or scheduling.
    variables:
      saved: {type: boolean, description: Whether it was saved.}
actions:
  LogExercise:
    description: Log the exercise.
    requires: [Entry.exercise]
    clears: [Response]
  ScheduleVisit:
    description: Schedule the visit.
    requires: [Visit.date]
    clears: [Response]
