app: filmlab
locale: en_US
predicates:
  Job:
    description: The developing job about to be submitted.
    variables:
      stock: {type: text, description: 'The film stock, such as "Kodak Gold".'}
      rolls: {type: number, description: The number of rolls.}
      scan: {type: enum, values: [Standard, High, Ultra], description: The resolution of the scans.}
      prints: {type: boolean, description: Whether paper prints are made.}
      rush: {type: boolean, description: Whether the job is rushed.}
      ready: {type: date, description: The day the job will be ready.}
      cost: {type: number, currency: USD, description: The cost of the job.}
  Negatives:
    description: A set of negatives in the lab's storage list.
    key: [label]
    variables:
      label: {type: text, description: The label on the sleeve.}
      postage: {type: number, currency: USD, description: The cost of mailing the set back.}
  JobResult:
    description: The outcome of submitting the job.
    variables:
      received: {type: boolean, description: Whether the lab received the job.}
actions:
  SubmitJob:
    description: Submit the film for developing.
    requires: [Job.stock]
    clears: [JobResult]
  MailBack:
    description: Have a set of negatives mailed back.
    row: Negatives
  Shred:
    description: Have a set of negatives destroyed.
    row: Negatives
