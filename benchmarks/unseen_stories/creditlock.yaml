app: creditlock
locale: en_US
predicates:
  Report:
    description: The credit report as it is now.
    variables:
      score: {type: number, description: The credit score.}
      frozen: {type: boolean, description: Whether the credit file is frozen.}
  Thaw:
    description: The temporary lift of the freeze about to be requested.
    variables:
      bureau: {type: enum, values: [Equifax, Experian, TransUnion], description: The credit bureau.}
      start: {type: date, description: The first day of the lift.}
      days: {type: number, description: How many days the lift lasts.}
      reminder: {type: boolean, description: Whether a reminder is sent before it ends.}
  Dispute:
    description: The dispute about to be filed.
    variables:
      creditor: {type: text, description: 'The creditor, such as "Acme Bank".'}
      reason: {type: enum, values: [Not my account, Wrong balance, Paid in full], description: Why the entry is disputed.}
      amount: {type: number, currency: USD, description: The disputed amount.}
      documents: {type: number, description: How many documents are attached.}
  Response:
    description: The outcome of the lift or dispute.
    variables:
      accepted: {type: boolean, description: Whether the request was accepted.}
actions:
  LiftFreeze:
    description: Lift the credit freeze for a while.
    requires: [Thaw.bureau]
    clears: [Response]
  FileDispute:
    description: File the dispute.
    requires: [Dispute.creditor]
    clears: [Response]
