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
    keep: [{id: alertTitle, text: Delete operation}]    # the dialog does not name the operation
    variables:
      amount: {type: number, read: {id: op_sum}}
      category: {type: text, read: {id: op_category}}
      shop: {type: text, read: {id: op_shop}}
      date: {type: date, read: {id: op_d}}
      comment: {type: text, read: {id: op_comment}}
actions:
  Delete:
    description: Delete the operation.
    on: {id: alertTitle, text: Delete operation}
    tap: {id: button1}
    requires: [Edit.shop]
    clears: [Operation]
screens:
  Main:
    on: {id: ops_rec_view}
    moves:
      Edit: {tap: {id: op_wallet, within: {id: op_item_ll, has: {id: op_shop, text: $Edit.shop}}}}
  Edit:
    on: {id: button_save}
    moves:
      Confirm: {tap: {id: button_delete}}
  Confirm:
    on: {id: alertTitle, text: Delete operation}
    moves:
      Main: Delete
