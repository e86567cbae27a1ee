app: pollworkers
locale: en_US
predicates:
  Assignment:
    description: The poll worker assignment about to be made.
    variables:
      worker: {type: text, description: The worker's name.}
      site: {type: text, description: The polling place.}
      role: {type: enum, values: [Clerk, Greeter, Inspector, Interpreter], description: The worker's job on election day.}
      report_at: {type: time, description: When the worker must arrive.}
      trained: {type: boolean, description: Whether the worker has finished training.}
      distance: {type: number, description: Miles from the worker's home to the site.}
  Stipend:
    description: The stipend about to be paid.
    variables:
      worker: {type: text, description: Who is paid.}
      amount: {type: number, currency: USD, description: The amount of the stipend.}
      hours: {type: number, description: The hours worked.}
      method: {type: enum, values: [Check, Direct deposit], description: How it is paid.}
  Standby:
    description: A person on the standby list.
    key: [name]
    variables:
      name: {type: text, description: The person's name.}
      reachable: {type: boolean, description: Whether the office could reach them.}
  Status:
    description: The outcome of the assignment or payment.
    variables:
      completed: {type: boolean, description: Whether it was completed.}
actions:
  Assign:
    description: Assign the worker to a polling place.
    requires: [Assignment.worker]
    clears: [Status]
  PayStipend:
    description: Pay the stipend.
    clears: [Status]
  RemoveStandby:
    description: Take a person off the standby list.
    row: Standby
