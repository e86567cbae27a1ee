app: meterreads
locale: en_US
predicates:
  Reading:
    description: The meter reading about to be submitted.
    variables:
      meter: {type: text, description: 'The meter number, such as "M-1001".'}
      utility: {type: enum, values: [Gas, Water, Electricity], description: What the meter measures.}
      value: {type: number, description: The figure on the dial.}
      estimated: {type: boolean, description: Whether the figure is an estimate rather than an actual read.}
      photo: {type: boolean, description: Whether a photo of the dial is attached.}
      date: {type: date, description: The day of the reading.}
  Revisit:
    description: The return visit about to be scheduled.
    variables:
      address: {type: text, description: The street address.}
      reason: {type: enum, values: [Locked gate, Dog, Nobody home, Meter buried], description: Why the meter could not be read.}
      date: {type: date, description: The day of the return visit.}
      time: {type: time, description: When the reader will arrive.}
  Stop:
    description: A stop on today's route.
    key: [address]
    variables:
      address: {type: text, description: The street address of the stop.}
      vacant: {type: boolean, description: Whether the property is vacant.}
  Sync:
    description: The outcome of the reading or return visit.
    variables:
      accepted: {type: boolean, description: Whether the office accepted it.}
actions:
  SubmitReading:
    description: Submit the meter reading.
    requires: [Reading.meter]
    clears: [Sync]
  ScheduleRevisit:
    description: Schedule a return visit.
    clears: [Sync]
  SkipStop:
    description: Take a stop off today's route.
    row: Stop
