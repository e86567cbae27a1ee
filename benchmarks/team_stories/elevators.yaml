app: elevators
locale: en_US
predicates:
  Elevator:
    description: The selected elevator as it is now.
    variables:
      state: {type: enum, values: [Running, Faulty, Stopped], description: The current state.}
      faults: {type: number, description: The number of faults logged this month.}
  Callout:
    description: The technician callout about to be raised.
    variables:
      building: {type: text, description: 'The building, such as "City Hall".'}
      problem: {type: enum, values: [Doors, Noise, Leveling, Power], description: What is wrong.}
      priority: {type: enum, values: [Routine, Urgent, Emergency], description: How fast help is needed.}
      floor: {type: number, description: The floor where the car stands.}
      trapped: {type: boolean, description: Whether someone is trapped inside.}
      charge: {type: number, currency: USD, description: The callout charge.}
  Shutdown:
    description: The shutdown about to be confirmed.
    variables:
      date: {type: date, description: The day of the shutdown.}
      hours: {type: number, description: How many hours it lasts.}
      notify_tenants: {type: boolean, description: Whether tenants are told.}
  Response:
    description: The outcome of the callout or shutdown.
    variables:
      accepted: {type: boolean, description: Whether it was accepted.}
actions:
  CallTechnician:
    description: Raise the technician callout.
    requires: [Callout.building]
    clears: [Response]
  ShutDown:
    description: Take the elevator out of service.
    clears: [Response]
