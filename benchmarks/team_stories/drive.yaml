app: drive
locale: en_US
predicates:
  File:
    description: A file in the current folder.
    key: [name]
    variables:
      name: {type: text, description: The file's name.}
      size_mb: {type: number, description: Its size in megabytes.}
      modified: {type: date, description: When it was last changed.}
      starred: {type: boolean, description: Whether it is starred.}
  Share:
    description: The share dialog.
    variables:
      file: {type: text, description: The name of the file being shared.}
      recipient: {type: text, description: The email address of the person it is shared with.}
      permission: {type: enum, values: [Viewer, Commenter, Editor], description: What they may do.}
      expires: {type: date, description: The day the access ends.}
      notify: {type: boolean, description: Whether the recipient is notified by email.}
  ShareResult:
    description: The outcome of sharing.
    variables:
      shared: {type: boolean, description: Whether the file was shared.}
actions:
  DeleteFile: {description: Delete a file for good., row: File}
  ShareFile: {description: Share the file., requires: [Share.file, Share.recipient], clears: [ShareResult]}
