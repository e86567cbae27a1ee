app: bikerepair
locale: en_US
predicates:
  Job:
    description: The repair job about to be booked.
    variables:
      service: {type: enum, values: [Tune-up, Flat fix, Brake bleed, Wheel truing], description: The work to be done.}
      bike: {type: text, description: 'The bike to be repaired, such as "Giant Escape".'}
      mechanic: {type: text, description: The mechanic who does the work.}
      date: {type: date, description: The drop-off day.}
      time: {type: time, description: The drop-off time.}
      loaner: {type: boolean, description: Whether a loaner bike is provided.}
      labor: {type: number, currency: USD, description: The labor charge.}
  Quote:
    description: The shop's quote for extra work.
    variables:
      part: {type: text, description: 'The part to be replaced, such as "Saddle".'}
      total: {type: number, currency: USD, description: The total of the quote.}
      in_stock: {type: boolean, description: Whether the part is in stock.}
      ready: {type: date, description: The day the bike would be ready.}
  Outcome:
    description: The outcome of the booking or of the answer to a quote.
    variables:
      ok: {type: boolean, description: Whether it went through.}
actions:
  BookJob:
    description: Book the repair job.
    requires: [Job.service]
    clears: [Outcome]
  ApproveQuote:
    description: Approve the quote.
    clears: [Outcome]
  RejectQuote:
    description: Reject the quote.
    clears: [Outcome]
