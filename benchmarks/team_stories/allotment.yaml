app: allotment
locale: en_US
predicates:
  Lease:
    description: The garden plot lease about to be signed.
    variables:
      garden: {type: text, description: 'The community garden, such as "Elm Commons".'}
      area: {type: number, description: The size of the plot in square feet.}
      sun: {type: enum, values: [Full sun, Part shade, Shade], description: How much light the plot gets.}
      raised_bed: {type: boolean, description: Whether the plot is a raised bed.}
      start: {type: date, description: The day the lease starts.}
      rent: {type: number, currency: USD, description: The rent for one season.}
  Waitlist:
    description: An entry in the gardener's list of waitlists.
    key: [garden]
    variables:
      garden: {type: text, description: The garden being waited for.}
      place: {type: number, description: The gardener's place in the queue.}
  LeaseResult:
    description: The outcome of signing the lease.
    variables:
      granted: {type: boolean, description: Whether the plot was granted.}
actions:
  LeasePlot:
    description: Sign the lease for a plot.
    requires: [Lease.garden]
    clears: [LeaseResult]
  LeaveWaitlist:
    description: Leave a garden's waitlist.
    row: Waitlist
