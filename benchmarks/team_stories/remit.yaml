app: remit
locale: en_US
predicates:
  Remittance:
    description: The international transfer about to be sent.
    variables:
      recipient: {type: text, description: The person who receives it.}
      amount: {type: number, currency: USD, description: The amount sent.}
      currency: {type: enum, values: [EUR, MXN, INR, PHP], description: The currency received.}
      delivery: {type: enum, values: [Bank deposit, Cash pickup, Mobile wallet], description: How it is delivered.}
      fee: {type: number, currency: USD, description: The transfer fee.}
      exchange_rate: {type: number, description: The rate applied.}
      arrives: {type: date, description: The day it arrives.}
      express: {type: boolean, description: Whether express delivery is chosen.}
  Profile:
    description: The sender's profile.
    variables:
      verified: {type: boolean, description: Whether their identity is verified.}
  Contact:
    description: A saved recipient in the list.
    key: [name]
    variables:
      name: {type: text, description: Their name.}
  Receipt:
    description: The outcome of the transfer.
    variables:
      sent: {type: boolean, description: Whether the transfer was sent.}
actions:
  SendMoney:
    description: Send the transfer.
    requires: [Remittance.recipient, Remittance.amount]
    clears: [Receipt]
  DeleteRecipient:
    description: Delete a saved recipient.
    row: Contact
