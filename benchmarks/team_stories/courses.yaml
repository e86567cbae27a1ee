app: courses
locale: en_US
predicates:
  Enrollment:
    description: The enrollment about to be submitted.
    variables:
      course: {type: text, description: 'The title of the course, such as "Algebra".'}
      instructor: {type: text, description: Who teaches it.}
      term: {type: enum, values: [Spring, Summer, Fall], description: The term.}
      mode: {type: enum, values: [Online, In person, Hybrid], description: How it is taught.}
      credits: {type: number, description: The credits it earns.}
      tuition: {type: number, currency: USD, description: What it costs.}
      seats_left: {type: number, description: The open seats.}
      start_time: {type: time, description: When the class begins.}
      audit: {type: boolean, description: Whether it is audited and not graded.}
  Enrolled:
    description: A course in the student's schedule.
    key: [course]
    variables:
      course: {type: text, description: Its title.}
  Registration:
    description: The outcome of enrolling.
    variables:
      status: {type: enum, values: [Confirmed, Waitlisted, Rejected], description: The result.}
actions:
  Enroll:
    description: Enroll in the course.
    requires: [Enrollment.course]
    clears: [Registration]
  DropCourse:
    description: Drop a course from the schedule.
    row: Enrolled
