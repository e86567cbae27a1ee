app: till
locale: en_US
launch:
  web: {url: "URL"}
predicates:
  Payment:
    description: The payment about to be made.
    on: {id: form}
    variables:
      payee: {type: text, read: {id: payee}}
      amount: {type: number, read: {id: amount}}
      pin: {type: text, secret: true, read: {id: pin}}
  Receipt:
    variables:
      paid: {type: boolean, read: {id: status}, words: {true: Paid, false: Declined}}
  Item:
    on: {id: items}
    rows: {id: item}
    key: [name]
    variables:
      name: {type: text, read: {id: name}}
      price: {type: number, read: {id: price}}
actions:
  Pay:
    description: Send the money.
    tap: {css: .pay}
    clears: [Receipt]
  Remove:
    tap: {id: remove}
    row: Item
  Wipe:
    on: {id: warning}
    tap: {id: ok}
safe: [{id: ok}, {id: dead}]
timeouts: {outcome: 1s}
