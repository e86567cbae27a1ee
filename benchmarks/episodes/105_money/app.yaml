app: money
locale: en_US
launch:
  android: {package: com.kb404.money}
predicates:
  Operation:
    description: An operation in the list on the main screen.
    on: {id: ops_rec_view}
    rows: {id: op_item_ll}
    variables:
      amount: {type: number, read: {id: op_sum}}
      category: {type: text, read: {id: op_category}}
      shop: {type: text, read: {id: op_shop}}
      date: {type: date, read: {id: op_date}}
  Edit:
    description: The operation that is being edited.
    on: {id: button_save}
    variables:
      amount: {type: number, read: {id: op_sum}}
      category: {type: text, read: {id: op_category}}
      shop: {type: text, read: {id: op_shop}}
      date: {type: date, read: {id: op_d}}
      comment: {type: text, read: {id: op_comment}}
actions:
  Save:
    description: Save the changes to the operation.
    tap: [{id: button_save}, {id: save_menu_item}]
    requires: [Edit.shop]
screens:
  Main:
    on: {id: ops_rec_view}
    moves:
      Edit: {tap: {id: op_wallet, within: {id: op_item_ll, has: {id: op_shop, text: $Edit.shop}}}}
  Edit:
    on: {id: button_save}
    set:
      Edit.comment: {fill: {id: op_comment}}
    moves:
      Main: Save
