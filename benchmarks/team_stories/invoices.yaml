app: invoices
locale: en_US
predicates:
  Invoice:
    description: The invoice being written.
    variables:
      client: {type: text, description: The client who is billed.}
      amount: {type: number, currency: USD, description: The amount billed.}
      due_date: {type: date, description: When payment is due.}
      terms: {type: enum, values: [Net 15, Net 30, On receipt], description: The payment terms.}
      tax_rate: {type: number, description: The tax rate in percent.}
      reminders: {type: boolean, description: Whether automatic reminders are sent.}
      po_number: {type: text, description: The client's purchase order number.}
  Issued:
    description: An invoice in the list.
    key: [number]
    variables:
      number: {type: text, description: "The invoice number, such as INV-100."}
      state: {type: enum, values: [Open, Paid, Void], description: Its state.}
  Delivery:
    description: The result of sending.
    variables:
      sent: {type: boolean, description: Whether the invoice was sent.}
actions:
  SendInvoice:
    description: Send the invoice to the client.
    requires: [Invoice.client, Invoice.amount]
    clears: [Delivery]
  VoidInvoice:
    description: Void an invoice.
    row: Issued
