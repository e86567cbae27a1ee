app: miniwob_email_inbox_delete
locale: en_US
targets: [monitor]
launch:
  web:
    serve: package:miniwob/html
    url: miniwob/email-inbox-delete.html
    inject: ../seed.js
    options: {seed: 1}
predicates:
  Email:
    description: An email in the inbox.
    on: {id: main}
    rows: {css: .email-thread}
    variables:
      sender: {type: text, exact: true, description: Who the email is by., read: {css: .email-sender}}
      subject: {type: text, read: {css: .email-subject}}
  Episode:
    variables:                        # the count of episodes, never the page's reward
      finished: {type: boolean, read: {id: episode-id}, words: {true: "1", false: "0"}}
actions:
  Delete:
    description: Delete an email with its trash icon.
    tap: {css: .trash}
    row: Email
    requires: [Email.sender]
    clears: [Episode]
screens:
  Inbox:
    on: {id: main}
    shows: [Episode]
    actions: [Delete]
