app: planner
locale: en_US
predicates:
  Task:
    description: A task in the open list.
    key: [title]
    variables:
      title: {type: text}
      starred: {type: boolean}
      due: {type: date}
  Alarm:
    description: The alarm being edited.
    variables:
      time: {type: time}
      label: {type: text}
      days: {type: set, values: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]}
  Place:
    description: A restaurant or other place on the map.
    variables:
      name: {type: text}
      rating: {type: number}
actions:
  SaveAlarm: {description: Save the alarm., clears: [Alarm]}
  Share: {description: Send the list to a contact.}
  Delete: {description: Delete a task., row: Task}
  AddPlace: {description: Add a place to the favourites.}
