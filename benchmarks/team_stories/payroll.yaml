app: invoicer
locale: en_US
predicates:
  Invoice:
    description: The invoice about to be sent.
    variables:
      client: {type: text, description: The client who is billed.}
      hours: {type: number, description: The hours worked.}
      rate: {type: number, currency: USD, description: The hourly rate.}
      total: {type: number, currency: USD, description: The invoice total.}
      due_date: {type: date, description: The day payment is due.}
      terms: {type: enum, values: [Net 15, Net 30, On receipt], description: The payment terms.}
      tax_included: {type: boolean, description: Whether sales tax is included.}
      send_copy: {type: boolean, description: Whether a copy is emailed to the sender.}
  Draft:
    description: A draft invoice in the drafts list.
    key: [client]
    variables:
      client: {type: text, description: The client of the draft.}
      total: {type: number, currency: USD, description: The total of the draft.}
  Delivery:
    description: The outcome of sending.
    variables:
      sent: {type: boolean, description: Whether the invoice was sent.}
actions:
  SendInvoice:
    description: Send the invoice to the client.
    requires: [Invoice.client]
    clears: [Delivery]
  DeleteDraft:
    description: Delete a draft invoice.
    row: Draft
