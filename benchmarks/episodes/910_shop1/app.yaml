app: shopping_lists
locale: en_US
launch:
  android: {package: pl.com.andrzejgrzyb.shoppinglist}
predicates:
  NewList:
    description: The shopping list that is being added.
    on: {id: addShoppingListButton}
    variables:
      name: {type: text, read: {id: shoppingListNameEditText}}
      description: {type: text, read: {id: shoppingListDescriptionEditText}}
  List:
    description: One of the shopping lists.
    on: {id: main_activity_toolbar}
    rows: {within: {id: shopping_lists_list_view}, has: {id: iconImageView}}
    variables:
      name: {type: text, read: {id: shoppingListNameTextView}}
actions:
  Save:
    description: Save the shopping list.
    tap: {id: addShoppingListButton}
    requires: [NewList.name]
    clears: [List]
screens:
  Lists:
    on: {id: main_activity_toolbar}
    moves:
      Editor: {tap: {id: fab}}
  Editor:
    on: {id: addShoppingListButton}
    set:
      NewList.name: {fill: {id: shoppingListNameEditText}}
    moves:
      Lists: Save
