app: todoist
locale: en_US
launch:
  android: {package: com.todoist}
predicates:
  NewTask:
    description: The task that is being added.
    on: {id: quick_add_item}
    variables:
      title: {type: text, placeholder: e.g. Read every day p3 @goals, read: {id: message}}
      project: {type: text, read: {id: project}}
  Task:
    description: A task in today's list.
    on: {id: list}
    rows: {id: item}
    key: [title]
    variables:
      title: {type: text, read: {id: text, pattern: '^([^.]+).*'}}   # the dump has dots for emoji
  Details:
    description: The task whose sheet is open.
    on: {id: item_parent}
    keep: [{id: buttons_container}, {id: item_submit}]
    variables:
      title: {type: text, read: {id: item_content}}
  Edit:
    description: The task as it is being edited.
    on: {id: item_submit}
    variables:
      title: {type: text, read: {id: item_content}}
  Deletion:
    description: What the dialog is about to delete.
    on: {id: alertTitle, text: Delete task?}
    variables:
      title: {type: text, read: {id: message, pattern: "“(.+)”"}}
actions:
  Add:
    description: Add the task.
    on: {id: quick_add_item}
    tap: {id: button1}
    requires: [NewTask.title]
  Save:
    description: Save the changes to the task.
    on: {id: item_submit}
    tap: {id: item_submit}
    requires: [Edit.title]
  Delete:
    description: Delete the task.
    on: {id: alertTitle, text: Delete task?}
    tap: {id: button1}
    requires: [Deletion.title]
    clears: [Task]
screens:
  Today:
    on: {id: list}
    moves:
      QuickAdd: {tap: {id: fab}}
      Details: {tap: {id: text, text: $Details.title}}
  QuickAdd:
    on: {id: quick_add_item}
    set:
      NewTask.title: {fill: {id: message}}
    moves:
      Today: back
  Details:
    on: {id: item_parent}
    moves:
      Menu: {tap: {id: item_overflow}}
  Menu:
    on: {id: buttons_container}
    moves:
      Edit: {tap: {id: edit}}
      Confirm: [{swipe: {id: buttons_container}, with: up}, {tap: {id: delete}}]
  Edit:
    on: {id: item_submit}
    set:
      Edit.title: {fill: {id: item_content}}
    moves:
      Details: Save
  Confirm:
    on: {id: alertTitle, text: Delete task?}
    moves:
      Today: Delete
