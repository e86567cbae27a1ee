app: courtfiling
locale: en_US
predicates:
  Filing:
    description: The court filing about to be submitted.
    variables:
      case_number: {type: text, description: 'The number of the case, such as "24-CV-0001".'}
      document: {type: enum, values: [Complaint, Answer, Motion, Notice of appeal], description: The kind of document.}
      court: {type: enum, values: [District, Family, Probate], description: The court that receives it.}
      pages: {type: number, description: The length of the document in pages.}
      sealed: {type: boolean, description: Whether it is filed under seal.}
      filing_fee: {type: number, currency: USD, description: The fee that the court charges.}
      convenience_fee: {type: number, currency: USD, description: The card processing fee.}
      deadline: {type: date, description: The last day on which it may be filed.}
  Service:
    description: The order to serve papers on a party.
    variables:
      party: {type: text, description: The person or company to be served.}
      method: {type: enum, values: [Email, Certified mail, Process server], description: How the papers are served.}
      date: {type: date, description: The day of service.}
      cost: {type: number, currency: USD, description: What the service costs.}
  Envelope:
    description: An envelope in the queue that awaits the clerk's review.
    key: [title]
    variables:
      title: {type: text, description: The title of the envelope.}
      flagged: {type: boolean, description: Whether the clerk has flagged it.}
  Receipt:
    description: The outcome of the filing or the service order.
    variables:
      accepted: {type: boolean, description: Whether it was accepted.}
actions:
  SubmitFiling:
    description: File the document with the court.
    clears: [Receipt]
  Serve:
    description: Serve the papers on a party.
    requires: [Service.party]
    clears: [Receipt]
  Withdraw:
    description: Withdraw a queued envelope.
    row: Envelope
