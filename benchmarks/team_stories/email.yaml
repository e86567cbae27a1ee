app: email
locale: en_US
predicates:
  Draft:
    description: The email about to be sent.
    variables:
      to: {type: text, description: The recipient's address.}
      subject: {type: text, description: The subject line.}
      account: {type: enum, values: [Personal, Work], description: The account that it is sent from.}
      priority: {type: enum, values: [Low, Normal, High], description: How urgent it is marked.}
      attachments: {type: number, description: How many files are attached.}
      size_mb: {type: number, description: The size of the email in megabytes.}
      read_receipt: {type: boolean, description: Whether a read receipt is requested.}
  Message:
    description: A message in the inbox.
    key: [subject]
    variables:
      subject: {type: text, description: The subject of the message.}
      sender: {type: text, description: The name of who sent it.}
      unread: {type: boolean, description: Whether it has not been read yet.}
  Delivery:
    description: The outcome of sending.
    variables:
      sent: {type: boolean, description: Whether the email was sent.}
actions:
  Send:
    description: Send the email.
    requires: [Draft.to]
    clears: [Delivery]
  Archive:
    description: Move a message out of the inbox into the archive.
    row: Message
  Delete:
    description: Delete a message for good.
    row: Message
