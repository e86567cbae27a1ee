app: webmail
locale: en_US
predicates:
  Draft:
    description: The email about to be sent.
    variables:
      recipient: {type: text, description: 'The address in the To field, such as "pat@example.com".'}
      cc: {type: text, description: The address in the Cc field.}
      subject: {type: text, description: The subject line.}
      account: {type: enum, values: [Work, Personal], description: The account that it is sent from.}
      attachments: {type: number, description: The number of files attached.}
      size: {type: number, description: The size of the email in megabytes.}
      read_receipt: {type: boolean, description: Whether a read receipt is requested.}
  Message:
    description: An email in the inbox.
    key: [subject]
    variables:
      subject: {type: text, description: The subject of the received email.}
      sender: {type: text, description: The name of the sender.}
      unread: {type: boolean, description: Whether it is unread.}
  SendResult:
    description: The outcome of sending.
    variables:
      sent: {type: boolean, description: Whether the email was sent.}
actions:
  Send:
    description: Send the email.
    requires: [Draft.recipient]
    clears: [SendResult]
  Archive:
    description: Archive an email in the inbox.
    row: Message
  Delete:
    description: Delete an email in the inbox.
    row: Message
