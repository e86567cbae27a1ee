app: easybudget
locale: en_US
launch:
  android: {package: com.benoitletondor.easybudgetapp}
predicates:
  NewEntry:
    description: The expense or income that is being added.
    on: {id: save_expense_fab}
    variables:
      description: {type: text, read: {id: description_edittext}}
      amount: {type: number, read: {id: amount_edittext}}
      kind: {type: enum, values: [Expense, Income], read: {id: expense_type_tv}}
      date: {type: date, read: {id: date_button}}
  Entry:
    description: An entry of the chosen day.
    on: {id: calendarView}
    rows: {within: {id: expensesRecyclerView}, has: {has: {id: positive_indicator}}}
    variables:
      description: {type: text, read: {id: expense_title}}
      amount: {type: number, currency: USD, read: {id: expense_amount}}
actions:
  Save:
    description: Save the entry.
    tap: {id: save_expense_fab}
    requires: [NewEntry.amount]
    clears: [Entry]
screens:
  Calendar:
    on: {id: calendarView}
    moves:
      Editor: [{tap: {id: fab_expand_menu_button}}, {tap: {id: fab_new_expense}}]
  Editor:
    on: {id: save_expense_fab}
    set:
      NewEntry.description: {fill: {id: description_edittext}}
      NewEntry.amount: {fill: {id: amount_edittext}}
    moves:
      Calendar: Save
