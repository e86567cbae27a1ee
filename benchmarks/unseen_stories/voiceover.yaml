app: voiceover
locale: en_US
predicates:
  Hire:
    description: The voice job about to be offered.
    variables:
      talent: {type: text, description: The voice actor's name.}
      usage: {type: enum, values: [Commercial, Audiobook, E-learning, Phone system], description: What the recording is for.}
      words: {type: number, description: The word count of the script.}
      due: {type: date, description: The delivery deadline.}
      fee: {type: number, currency: USD, description: The fee for the job.}
      directed: {type: boolean, description: Whether the session is directed live.}
  Take:
    description: A delivered take that awaits a decision.
    key: [name]
    variables:
      name: {type: text, description: The name of the take.}
      seconds: {type: number, description: Its length in seconds.}
  Result:
    description: The outcome of the offer or approval.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  SendOffer:
    description: Offer the job to the voice actor.
    requires: [Hire.talent]
    clears: [Result]
  ApproveTake:
    description: Approve a take and release payment.
    row: Take
    clears: [Result]
  DiscardTake:
    description: Discard a take.
    row: Take
