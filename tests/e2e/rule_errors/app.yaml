app: bank
locale: en_US
predicates:
  Transfer:
    variables:
      payee: {type: text}
      amount: {type: number, currency: USD}
      fee: {type: number, currency: EUR}
      account: {type: enum, values: [Checking, Savings]}
      at: {type: time}
      day: {type: date}
      pin: {type: text, secret: true}
  Payee:
    key: [name]
    variables:
      name: {type: text, read: {text: $who}}
      age: {type: number}
  Entry:
    key: [title]
    variables:
      title: {type: text}
      cost: {type: number}
actions:
  Send: {requires: [Transfer.amount]}
  Close: {}
