app: treecare
locale: en_US
predicates:
  Job:
    description: The tree job about to be scheduled.
    variables:
      service: {type: enum, values: [Pruning, Felling, Stump grinding, Inspection], description: The work to be done.}
      species: {type: text, description: 'The kind of tree, such as "Elm".'}
      trees: {type: number, description: How many trees.}
      date: {type: date, description: The day of the work.}
      haul_away: {type: boolean, description: Whether the crew takes the debris away.}
      estimate: {type: number, currency: USD, description: The estimated cost.}
  Quote:
    description: A quote in the list of received quotes.
    key: [company]
    variables:
      company: {type: text, description: The company that quoted.}
      price: {type: number, currency: USD, description: The quoted price.}
      insured: {type: boolean, description: Whether the company is insured.}
  Result:
    description: The outcome of scheduling or accepting.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  ScheduleJob:
    description: Schedule the job.
    requires: [Job.service]
    clears: [Result]
  AcceptQuote:
    description: Accept a quote.
    row: Quote
    clears: [Result]
  DeclineQuote:
    description: Decline a quote, which removes it from the list.
    row: Quote
