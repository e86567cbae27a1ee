app: schoollunch
locale: en_US
predicates:
  Wallet:
    description: The family's lunch account.
    variables:
      balance: {type: number, currency: USD, description: The money in the account.}
  Lunch:
    description: The lunch about to be ordered.
    variables:
      child: {type: text, description: 'The child it is for, such as "Tim".'}
      meal: {type: text, description: 'The meal, such as "Chicken Wrap".'}
      date: {type: date, description: The school day.}
      drink: {type: enum, values: [Milk, Juice, Water], description: The drink.}
      nut_free: {type: boolean, description: Whether the meal is free of nuts.}
      price: {type: number, currency: USD, description: The price of the lunch.}
  TopUp:
    description: The top-up about to be paid.
    variables:
      amount: {type: number, currency: USD, description: How much is added.}
      method: {type: enum, values: [Credit card, Bank transfer], description: How it is paid.}
      fee: {type: number, currency: USD, description: The service fee.}
  Receipt:
    description: The outcome of the order or top-up.
    variables:
      approved: {type: boolean, description: Whether it went through.}
actions:
  OrderLunch:
    description: Order the lunch.
    requires: [Lunch.child]
    clears: [Receipt]
  AddFunds:
    description: Add money to the lunch account.
    requires: [TopUp.amount]
    clears: [Receipt]
