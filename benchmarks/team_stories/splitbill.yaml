app: splitbill
locale: en_US
predicates:
  Expense:
    description: The shared expense about to be added.
    variables:
      title: {type: text, description: 'What the expense was for, such as "Taxi".'}
      amount: {type: number, currency: USD, description: The total cost.}
      group: {type: text, description: The group that shares it.}
      paid_by: {type: text, description: Who paid.}
      split: {type: enum, values: [Equally, By shares, By percent], description: How the cost is divided.}
      date: {type: date, description: The day of the expense.}
  Settlement:
    description: The repayment about to be sent.
    variables:
      friend: {type: text, description: Who is paid back.}
      amount: {type: number, currency: USD, description: How much is paid back.}
      method: {type: enum, values: [Cash, PayPal, Bank transfer], description: How it is paid.}
      fee: {type: number, currency: USD, description: The processing fee.}
  Result:
    description: The outcome of adding the expense or settling up.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  AddExpense:
    description: Add the expense to the group.
    requires: [Expense.amount]
    clears: [Result]
  SettleUp:
    description: Pay a friend back.
    requires: [Settlement.friend]
    clears: [Result]
