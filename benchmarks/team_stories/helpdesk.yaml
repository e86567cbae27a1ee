app: helpdesk
locale: en_US
predicates:
  NewTicket:
    description: The support ticket about to be submitted.
    variables:
      subject: {type: text, description: The subject line.}
      priority: {type: enum, values: [Low, Normal, High, Urgent], description: How urgent it is.}
      team: {type: enum, values: [Billing, Technical, Sales], description: The team that gets it.}
      assignee: {type: text, description: The agent it is assigned to.}
      due: {type: date, description: The due date.}
      attachments: {type: number, description: The number of attached files.}
      private: {type: boolean, description: Whether it is hidden from the customer.}
  OpenTicket:
    description: A ticket in the open queue.
    key: [subject]
    variables:
      subject: {type: text, description: Its subject.}
      replies: {type: number, description: How many replies it has.}
  Submission:
    description: The outcome of submitting.
    variables:
      created: {type: boolean, description: Whether the ticket was created.}
actions:
  SubmitTicket:
    description: Submit the ticket.
    requires: [NewTicket.subject]
    clears: [Submission]
  CloseTicket:
    description: Close an open ticket.
    row: OpenTicket
