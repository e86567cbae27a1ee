# TodoMVC's plain JavaScript app, from the npm package `todomvc`. scripts/install-todomvc gets it.
app: todomvc
locale: en_US
launch:
  web: {serve: ../../node_modules/todomvc/examples/vanillajs, url: index.html}
predicates:
  Draft:
    description: The todo about to be added.
    on: {id: todoapp}
    variables:
      title: {type: text, read: {id: new-todo}}
  Todo:
    description: A todo in the list.
    on: {id: todoapp}
    rows: {css: "#todo-list li"}
    key: [title]
    variables:
      title: {type: text, read: {css: label}}
      completed: {type: boolean, read: {css: .toggle}}
actions:
  Add:
    description: Add a todo.
    reversible: true
    on: {id: todoapp}
    key: {id: new-todo}
  Complete:
    description: Complete a todo.
    reversible: true
    on: {id: todoapp}
    tap: {css: .toggle}
    row: Todo
  Delete:
    description: Delete a todo.
    on: {id: todoapp}
    tap: {css: .destroy}
    row: Todo
screens:
  Todos:
    on: {id: todoapp}
    set:
      Draft.title: {fill: {id: new-todo}}
    actions:
      Delete: {hover: {css: label}}
