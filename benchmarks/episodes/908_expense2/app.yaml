app: expenses
locale: en_US
launch:
  android: {package: luankevinferreira.expenses}
predicates:
  Month:
    description: This month's spending.
    on: {id: total_month}
    keep: [{id: save_expense}]
    variables:
      total: {type: number, currency: USD, read: {id: total_month}}
  NewExpense:
    description: The expense that is being added.
    on: {id: save_expense}
    variables:
      amount: {type: number, read: {id: expense_value}}
      description: {type: text, read: {id: expense_description}}
      date: {type: date, read: {id: date_picker}}
      category: {type: text, read: {id: expense_type}}
actions:
  Save:
    description: Save the expense.
    tap: {id: save_expense}
    requires: [NewExpense.amount]
    clears: [Month]
screens:
  Home:
    on: {id: total_month}
    moves:
      Editor: {tap: {id: fab}}
  Editor:
    on: {id: save_expense}
    set:
      NewExpense.amount: {fill: {id: expense_value}}
      NewExpense.description: {fill: {id: expense_description}}
    moves:
      Home: Save
