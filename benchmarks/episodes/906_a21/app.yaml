app: minimal_todo
locale: en_US
launch:
  android: {package: com.rubenroy.minimaltodo}
predicates:
  NewTodo:
    description: The to-do that is being added.
    on: {id: userToDoEditText}
    variables:
      title: {type: text, read: {id: userToDoEditText}}
      reminder: {type: boolean, read: {id: toDoHasDateSwitchCompat}}
  Todo:
    description: A to-do in the list.
    on: {id: addToDoItemFAB}
    rows: {id: listItemLinearLayout}
    variables:
      title: {type: text, read: {id: toDoListItemTextview}}
actions:
  Save:
    description: Save the to-do.
    tap: {id: makeToDoFloatingActionButton}
    requires: [NewTodo.title]
    clears: [Todo]
screens:
  List:
    on: {id: addToDoItemFAB}
    moves:
      Editor: {tap: {id: addToDoItemFAB}}
  Editor:
    on: {id: userToDoEditText}
    set:
      NewTodo.title: {fill: {id: userToDoEditText}}
      NewTodo.reminder: {toggle: {id: toDoHasDateSwitchCompat}}
    moves:
      List: Save
