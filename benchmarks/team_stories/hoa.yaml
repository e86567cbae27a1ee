app: hoa
locale: en_US
predicates:
  Dues:
    description: The dues payment about to be made.
    variables:
      amount: {type: number, currency: USD, description: The amount paid.}
      method: {type: enum, values: [Bank account, Credit card, Debit card], description: How it is paid.}
      pay_on: {type: date, description: The day the payment is taken.}
      service_fee: {type: number, currency: USD, description: The processing fee.}
      autopay: {type: boolean, description: Whether future dues are paid automatically.}
  Ballot:
    description: The vote about to be cast.
    variables:
      proposal: {type: text, description: 'The proposal being voted on, such as "New Mailboxes".'}
      choice: {type: enum, values: [For, Against, Abstain], description: The owner's vote.}
      assessment: {type: number, currency: USD, description: What the proposal would cost each home.}
  Notice:
    description: An open violation notice in the notices list.
    key: [topic]
    variables:
      topic: {type: text, description: What the notice is about.}
      fine: {type: number, currency: USD, description: The fine.}
  Result:
    description: The outcome of the payment, vote or appeal.
    variables:
      received: {type: boolean, description: Whether the association received it.}
actions:
  PayDues:
    description: Pay the association dues.
    requires: [Dues.amount]
    clears: [Result]
  CastVote:
    description: Cast the vote.
    requires: [Ballot.proposal]
    clears: [Result]
  Appeal:
    description: Appeal a violation notice.
    row: Notice
    clears: [Result]
