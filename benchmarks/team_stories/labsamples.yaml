app: labsamples
locale: en_US
predicates:
  Submission:
    description: The water sample about to be submitted for testing.
    variables:
      sample_id: {type: text, description: 'The label on the bottle, such as "W-1001".'}
      test: {type: enum, values: [Lead, Nitrate, Coliform, PFAS], description: The analysis ordered.}
      priority: {type: enum, values: [Routine, Rush], description: How fast it is processed.}
      volume: {type: number, description: The volume in milliliters.}
      temperature: {type: number, description: The temperature on arrival in degrees Celsius.}
      collected: {type: date, description: The day it was collected.}
      cost: {type: number, currency: USD, description: The cost of the test.}
      sealed: {type: boolean, description: Whether the bottle is sealed.}
  Report:
    description: The report about to be released.
    variables:
      client: {type: text, description: The client who receives it.}
      qc_passed: {type: boolean, description: Whether quality control passed.}
      reviewer: {type: text, description: Who reviewed it.}
      open_flags: {type: number, description: How many flags are still open.}
  Stored:
    description: A sample in the cold storage list.
    key: [sample_id]
    variables:
      sample_id: {type: text, description: The label of the stored sample.}
      expired: {type: boolean, description: Whether it has expired.}
  Log:
    description: The outcome of the submission or release.
    variables:
      accepted: {type: boolean, description: Whether the system accepted it.}
actions:
  SubmitSample:
    description: Submit the sample for testing.
    requires: [Submission.sample_id]
    clears: [Log]
  ReleaseReport:
    description: Release the report to the client.
    clears: [Log]
  Discard:
    description: Discard a stored sample.
    row: Stored
