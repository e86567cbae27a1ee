app: lawncare
locale: en_US
predicates:
  Visit:
    description: The yard visit about to be scheduled.
    variables:
      service: {type: enum, values: [Mowing, Aeration, Fertilizing, Leaf removal], description: The work to be done.}
      address: {type: text, description: 'The property, such as "1 Pine Street".'}
      date: {type: date, description: The day of the visit.}
      frequency: {type: enum, values: [Once, Weekly, Monthly], description: How often the crew comes.}
      haul_away: {type: boolean, description: Whether the crew hauls the waste away.}
      quote: {type: number, currency: USD, description: The price of one visit.}
  Tip:
    description: The tip about to be sent.
    variables:
      worker: {type: text, description: The crew member who gets it.}
      amount: {type: number, currency: USD, description: The size of the tip.}
      anonymous: {type: boolean, description: Whether the customer's name is hidden.}
  Result:
    description: The outcome of scheduling or tipping.
    variables:
      completed: {type: boolean, description: Whether the request was completed.}
actions:
  ScheduleVisit:
    description: Schedule the yard visit.
    requires: [Visit.service]
    clears: [Result]
  SendTip:
    description: Tip a crew member.
    requires: [Tip.amount]
    clears: [Result]
