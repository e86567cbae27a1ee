app: esign
locale: en_US
predicates:
  Envelope:
    description: The envelope about to be sent for signature.
    variables:
      document: {type: text, description: 'The title of the document, such as "Offer Letter".'}
      recipient: {type: text, description: The email address of the signer.}
      authentication: {type: enum, values: [Link only, SMS code, ID check], description: How the signer proves who they are.}
      expires: {type: date, description: The day the envelope expires.}
      reminders: {type: boolean, description: Whether automatic reminders are sent.}
      pages: {type: number, description: The number of pages.}
  Agreement:
    description: The agreement that is open for me to sign.
    variables:
      title: {type: text, description: The title of the agreement.}
      sender: {type: text, description: The company that sent it.}
      contract_value: {type: number, currency: USD, description: The value of the contract.}
      liability_cap: {type: number, currency: USD, description: The cap on liability.}
      term_months: {type: number, description: The length of the term in months.}
      legal_approved: {type: boolean, description: Whether Legal has approved it.}
  Outstanding:
    description: A sent envelope in the outstanding list.
    key: [document]
    variables:
      document: {type: text, description: The title of the outstanding document.}
  Status:
    description: The outcome of sending or signing.
    variables:
      completed: {type: boolean, description: Whether it went through.}
actions:
  SendEnvelope:
    description: Send the envelope for signature.
    requires: [Envelope.document]
    clears: [Status]
  Sign:
    description: Sign the agreement.
    clears: [Status]
  Void:
    description: Void an outstanding envelope.
    row: Outstanding
