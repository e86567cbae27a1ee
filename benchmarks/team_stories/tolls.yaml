app: tolls
locale: en_US
predicates:
  Notice:
    description: The toll notice that is open on the screen.
    variables:
      plate: {type: text, description: 'The license plate, such as "1ABC234".'}
      plaza: {type: text, description: The toll plaza where the trip was recorded.}
      toll: {type: number, currency: USD, description: The toll for the trip.}
      penalty: {type: number, currency: USD, description: The late penalty.}
      trip_date: {type: date, description: The day of the trip.}
      due_date: {type: date, description: The day payment is due.}
  Dispute:
    description: The dispute about to be sent.
    variables:
      reason: {type: enum, values: [Vehicle sold, Misread plate, Charged twice, Vehicle stolen], description: Why the notice is disputed.}
      evidence: {type: boolean, description: Whether evidence is attached.}
      hearing: {type: boolean, description: Whether a hearing is requested.}
  Transponder:
    description: A transponder in the account's list of tags.
    key: [nickname]
    variables:
      nickname: {type: text, description: The nickname of the transponder.}
      status: {type: enum, values: [Working, Lost, Faulty], description: Its status.}
  Result:
    description: The outcome of the payment or dispute.
    variables:
      success: {type: boolean, description: Whether it went through.}
actions:
  PayNotice:
    description: Pay the toll notice.
    clears: [Result]
  SendDispute:
    description: Dispute the toll notice.
    requires: [Dispute.reason]
    clears: [Result]
  RemoveTransponder:
    description: Remove a transponder from the account.
    row: Transponder
