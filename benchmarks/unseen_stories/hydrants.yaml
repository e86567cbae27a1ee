app: hydrants
locale: en_US
predicates:
  FlowTest:
    description: The hydrant flow test about to be logged.
    variables:
      hydrant: {type: text, description: 'The hydrant''s number, such as "H-10".'}
      flow: {type: number, description: The flow in gallons per minute.}
      pressure: {type: number, description: The static pressure in psi.}
      flushed: {type: duration, description: How long the hydrant was flushed.}
      cap: {type: enum, values: [Blue, Green, Orange, Red], description: The color code painted on the cap.}
      leaking: {type: boolean, description: Whether it leaks.}
  Outage:
    description: The out-of-service notice about to be issued.
    variables:
      hydrant: {type: text, description: The hydrant taken out of service.}
      fault: {type: enum, values: [Seized valve, Hit by vehicle, Low flow, Frozen], description: What is wrong with it.}
      until: {type: date, description: The day on which it should be back in service.}
      alert_station: {type: boolean, description: Whether the fire station is alerted.}
  Record:
    description: The outcome of the test log or notice.
    variables:
      stored: {type: boolean, description: Whether it was stored.}
actions:
  LogTest:
    description: Log the flow test.
    requires: [FlowTest.hydrant]
    clears: [Record]
  TakeOutOfService:
    description: Take the hydrant out of service.
    clears: [Record]
