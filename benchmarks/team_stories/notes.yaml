app: notes
locale: en_US
predicates:
  Note:
    description: A note in the notes list.
    key: [title]
    variables:
      title: {type: text, description: The title of the note.}
      pinned: {type: boolean, description: Whether the note is pinned.}
      edited: {type: date, description: The day it was last edited.}
  Sharing:
    description: The invitation to a notebook about to be sent.
    variables:
      notebook: {type: text, description: 'The notebook being shared, such as "Travel".'}
      email: {type: text, description: The address of the person invited.}
      access: {type: enum, values: [View, Comment, Edit], description: What the person may do.}
      expires: {type: date, description: The day the access ends.}
      notify: {type: boolean, description: Whether the person gets a notification.}
  Export:
    description: The export about to be started.
    variables:
      format: {type: enum, values: [PDF, Markdown, HTML], description: The file format.}
      attachments: {type: boolean, description: Whether attachments are included.}
      size: {type: number, unit: MB, description: The size of the export in megabytes.}
  Status:
    description: The outcome of sharing or exporting.
    variables:
      ok: {type: boolean, description: Whether it worked.}
actions:
  Share:
    description: Share the notebook.
    requires: [Sharing.notebook]
    clears: [Status]
  ExportNotes:
    description: Export all notes.
    clears: [Status]
  DeleteNote:
    description: Delete a note for good.
    row: Note
