app: waterfilters
locale: en_US
predicates:
  Filter:
    description: The filter that is installed now.
    variables:
      life: {type: number, description: 'The remaining filter life, in percent.'}
      installed: {type: date, description: The day it was installed.}
  Cart:
    description: The replacement order about to be placed.
    variables:
      model: {type: text, description: 'The filter model, such as "WF-100".'}
      quantity: {type: number, description: How many filters.}
      subscribe: {type: boolean, description: Whether it becomes a recurring order.}
      promo: {type: text, description: The promo code.}
      total: {type: number, currency: USD, description: The order total.}
  Service:
    description: The technician visit about to be scheduled.
    variables:
      job: {type: enum, values: [Installation, Leak repair, Water test], description: What the technician does.}
      date: {type: date, description: The day of the visit.}
      window: {type: enum, values: [Morning, Afternoon, Evening], description: The arrival window.}
      charge: {type: number, currency: USD, description: The call-out charge.}
  Outcome:
    description: The outcome of the order or scheduling.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  OrderFilters:
    description: Order replacement filters.
    requires: [Cart.model]
    clears: [Outcome]
  ScheduleVisit:
    description: Schedule the technician visit.
    requires: [Service.job]
    clears: [Outcome]
