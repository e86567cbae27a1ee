app: youthcamp
locale: en_US
predicates:
  Enrollment:
    description: The camp enrollment about to be submitted.
    variables:
      child: {type: text, description: 'The name of the child, such as "Ava".'}
      age: {type: number, description: The child's age in years.}
      program: {type: enum, values: [Sailing, Robotics, Drama, Wilderness], description: The camp program.}
      starts: {type: date, description: The first day of camp.}
      weeks: {type: number, description: How many weeks the child attends.}
      overnight: {type: boolean, description: Whether the child stays overnight.}
      tuition: {type: number, currency: USD, description: The tuition charged.}
      spots_left: {type: number, description: The spots left in the program.}
  TopUp:
    description: The camp store top-up about to be paid.
    variables:
      camper: {type: text, description: The child whose store account gets the money.}
      amount: {type: number, currency: USD, description: The amount added.}
      method: {type: enum, values: [Credit card, Bank account], description: How it is paid.}
  Outcome:
    description: The outcome of the enrollment or top-up.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  Enroll:
    description: Enroll or register the child for camp.
    requires: [Enrollment.child]
    clears: [Outcome]
  AddFunds:
    description: Add money to the camper's store account.
    requires: [TopUp.amount]
    clears: [Outcome]
