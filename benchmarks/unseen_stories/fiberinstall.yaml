app: fiberinstall
locale: en_US
predicates:
  Activation:
    description: The fiber line about to be activated.
    variables:
      order: {type: text, description: 'The install order number, such as "FO-10".'}
      plan: {type: enum, values: [Fiber 300, Fiber 500, Gigabit], description: The customer's plan.}
      serial: {type: text, description: The serial number of the terminal.}
      loss: {type: number, description: The measured signal loss in dB.}
      cable: {type: number, description: The feet of cable used.}
      signed: {type: boolean, description: Whether the customer has signed.}
  Handback:
    description: The job about to be handed back to dispatch.
    variables:
      order: {type: text, description: The order that cannot be finished.}
      cause: {type: enum, values: [Blocked duct, No access, Unsafe pole, Wrong address], description: Why it cannot be finished.}
      on_site: {type: duration, description: The time spent on site.}
      retry: {type: date, description: The day proposed for another try.}
      two_person: {type: boolean, description: Whether the next visit needs two technicians.}
  Response:
    description: The outcome of the activation or handback.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  Activate:
    description: Activate the line.
    requires: [Activation.order]
    clears: [Response]
  HandBack:
    description: Hand the job back to dispatch.
    requires: [Handback.order]
    clears: [Response]
