app: bank
locale: en_US
predicates:
  Transfer:
    description: The transfer being prepared.
    variables:
      payee: {type: text}
      amount: {type: number, currency: USD}
      account: {type: enum, values: [Checking, Savings]}
      reference: {type: text}
      instant: {type: enum, values: [On, Off]}
      date: {type: date}
  Account:
    variables:
      balance: {type: number, currency: USD}
  Receipt:
    variables:
      status: {type: enum, values: [Sent, Pending, Failed]}
actions:
  Send: {description: Send the money., requires: [Transfer.payee, Transfer.amount], clears: [Receipt]}
  CloseAccount: {description: Close the account.}
