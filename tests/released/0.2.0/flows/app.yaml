app: till
locale: en_US
launch:
  android: {package: com.example.till}
predicates:
  Payment:
    description: The payment about to be made.
    on: {id: form}
    variables:
      amount: {type: number, currency: USD, read: {id: amount_label}}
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
