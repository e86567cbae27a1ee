app: swiftnotes
locale: en_US
launch:
  android: {package: com.moonpi.swiftnotes}
predicates:
  NewNote:
    description: The note that is being written.
    on: {id: titleEdit}
    keep: [{id: message, text: Save changes?}]
    variables:
      title: {type: text, read: {id: titleEdit}}
      body: {type: text, read: {id: bodyEdit}}
  Note:
    description: A note in the list.
    on: {id: listView}
    rows: {id: relativeLayout}
    variables:
      title: {type: text, read: {id: titleView}}
      body: {type: text, read: {id: bodyView}}
actions:
  Save:
    description: Save the note.
    on: {id: message, text: Save changes?}
    tap: {id: button1}
    requires: [NewNote.title]
    clears: [Note]
screens:
  List:
    on: {id: listView}
    moves:
      Editor: {tap: {id: newNote}}
  Editor:
    on: {id: titleEdit}
    set:
      NewNote.title: {fill: {id: titleEdit}}
    moves:
      Confirm: back
  Confirm:
    on: {id: message, text: Save changes?}
    moves:
      List: Save
