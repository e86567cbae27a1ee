app: money
locale: en_US
launch:
  android: {package: com.kb404.money}
predicates:
  NewOperation:
    description: The form for adding an operation.
    on: {id: ll_for_add_ops}
    variables:
      category: {type: text, read: {id: new_op_category}}
      amount: {type: number, placeholder: "0.00", read: {id: new_op_sum}}
      shop: {type: text, placeholder: Shop, read: {id: new_op_shop}}
      day: {type: number, description: The day of the month., read: {id: new_op_date_label}}
  Operation:
    description: An operation in the list on the main screen.
    on: {id: ops_rec_view}
    rows: {id: op_item_ll}
    variables:
      amount: {type: number, read: {id: op_sum}}
      category: {type: text, read: {id: op_category}}
      shop: {type: text, read: {id: op_shop}}
      date: {type: date, read: {id: op_date}}
actions:
  Add:
    description: Add the operation.
    tap: {id: add_new_op}
    requires: [NewOperation.amount]
    clears: [Operation]
screens:
  Main:
    on: {id: ll_for_add_ops}
    shows: [Operation]
    actions: [Add]
    set:
      NewOperation.category:
        - {tap: {id: text1, within: {id: new_op_category}}}
        - {tap: {id: text1, text: $value}}
      NewOperation.amount: {fill: {id: new_op_sum}}
      NewOperation.shop: {fill: {id: new_op_shop}}
