app: billsplit
locale: en_US
predicates:
  Expense:
    description: The shared expense about to be added.
    variables:
      title: {type: text, description: 'What it was for, such as "Lunch".'}
      amount: {type: number, currency: USD, description: The total of the expense.}
      group: {type: text, description: The group that shares it.}
      paid_by: {type: text, description: Who paid.}
      split: {type: enum, values: [Equally, By shares, By percentage], description: How it is divided.}
      date: {type: date, description: The day it was spent.}
  Settlement:
    description: The repayment about to be sent.
    variables:
      friend: {type: text, description: Who is paid back.}
      amount: {type: number, currency: USD, description: How much is sent.}
      method: {type: enum, values: [Bank transfer, PayPal, Venmo], description: How the money is sent.}
      fee: {type: number, currency: USD, description: The fee for sending it.}
  Balance:
    description: The user's overall balance.
    variables:
      owing: {type: number, currency: USD, description: How much the user owes in all.}
  Result:
    description: The outcome of adding or settling.
    variables:
      recorded: {type: boolean, description: Whether it was recorded.}
actions:
  AddExpense:
    description: Add the expense to the group.
    requires: [Expense.amount]
    clears: [Result]
  SettleUp:
    description: Pay a friend back.
    requires: [Settlement.friend]
    clears: [Result]
