app: privacy_friendly_shopping_list
locale: en_US
launch:
  android: {package: privacyfriendlyshoppinglist.secuso.org.privacyfriendlyshoppinglist}
predicates:
  NewList:
    description: The shopping list that is being added.
    on: {id: dialog_title, text: New List}
    variables:
      name: {type: text, read: {id: list_name}}
      priority: {type: enum, values: [High, Normal, Low], read: {id: priority_spinner}}
  OpenList:
    description: The shopping list that is open.
    on: {id: fab_new_product}
    variables:
      name: {type: text, read: {id: action_bar}}
actions:
  Create:
    description: Create the shopping list.
    on: {id: dialog_title, text: New List}
    tap: {id: button1}
    requires: [NewList.name]
    clears: [OpenList]
screens:
  Lists:
    on: {id: fab_new_list}
    moves:
      Dialog: {tap: {id: fab_new_list}}
  Dialog:
    on: {id: dialog_title, text: New List}
    set:
      NewList.name: {fill: {id: list_name}}
    moves:
      Products: Create
  Products:
    on: {id: fab_new_product}
