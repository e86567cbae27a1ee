app: taskboard
locale: en_US
predicates:
  NewTask:
    description: The task about to be created.
    variables:
      title: {type: text, description: 'The task title, such as "Write brief".'}
      assignee: {type: text, description: Who the task is assigned to.}
      priority: {type: enum, values: [Low, Medium, High, Urgent], description: The priority.}
      due: {type: date, description: The due date.}
      points: {type: number, description: The estimate in story points.}
      labels: {type: set, values: [Bug, Design, Backend, Docs], description: The labels on the task.}
  Card:
    description: An open card on the board.
    key: [title]
    variables:
      title: {type: text, description: The title of the card.}
      blocked: {type: boolean, description: Whether the card is flagged as blocked.}
      open_subtasks: {type: number, description: How many subtasks are unfinished.}
  CreateResult:
    description: The outcome of creating the task.
    variables:
      created: {type: boolean, description: Whether the task was created.}
actions:
  CreateTask:
    description: Create the task.
    requires: [NewTask.title]
    clears: [CreateResult]
  CompleteCard:
    description: Mark a card as complete.
    row: Card
  ArchiveCard:
    description: Archive a card.
    row: Card
