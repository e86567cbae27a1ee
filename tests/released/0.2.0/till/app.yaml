app: till
locale: en_US
launch:
  android: {package: com.example.till}
predicates:
  Payment:
    description: The payment about to be made.
    on: {id: form}
    variables:
      payee: {type: text, description: Who gets the money., read: {id: payee}}
      amount: {type: number, currency: USD, read: {id: amount_label}}
      day: {type: date, description: The day of the payment., read: {id: day}}
      pin: {type: text, secret: true, read: {id: pin}}
  Wage:
    key: [name]
    variables:
      name: {type: text}
      net: {type: number, secret: true}
  Receipt:
    variables:
      paid: {type: boolean, read: {id: status}, words: {true: Paid, false: Declined}}
actions:
  Pay: {description: Pay the money., on: {id: form}, tap: {id: pay}, clears: [Receipt]}
targets: [monitor]
