app: shopping_list
locale: en_US
launch:
  android: {package: com.woefe.shoppinglist}
predicates:
  NewItem:
    description: The item that is being added.
    on: {id: layout_add_item}
    variables:
      name: {type: text, read: {id: new_item_description}}
      quantity: {type: text, read: {id: new_item_quantity}}
  Item:
    description: An item in the list.
    on: {id: shoppingListView}
    rows: {within: {id: shoppingListView}, has: {id: text_description}}
    variables:
      name: {type: text, read: {id: text_description}}
actions:
  Add:
    description: Add the item.
    on: {id: layout_add_item}
    tap: {id: button_add_new_item}
    requires: [NewItem.name]
    clears: [Item]
screens:
  List:
    on: {id: fab_add}
    moves:
      Adding: {tap: {id: fab_add}}
  Adding:
    on: {id: layout_add_item}
    shows: [Item]
    set:
      NewItem.name: {fill: {id: new_item_description}}
