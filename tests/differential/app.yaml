# Every type, every kind of list and every way of reading, for random rules to range over.
app: everything
predicates:
  Form:
    on: {id: form}
    keep: [{id: dialog}]
    variables:
      payee: {type: text, read: {id: payee}, aliases: {Café Ada: [Ada's]}, placeholder: Who?}
      code: {type: text, exact: true, ignore: " -", read: {after: {text: "Code:"}}}
      amount: {type: number, currency: EUR, read: {id: amount, pattern: '^Total: (.+)$'}}
      day: {type: date, read: {id: day}}
      at: {type: time, read: {id: at}}
      length: {type: duration, read: {id: length, from: desc}}
      urgent: {type: boolean, read: {id: urgent}}
      account: {type: enum, values: [Savings, Checking, "On"], read: {id: account, within: {id: form}}}
      days: {type: set, values: [Mon, Tue, Sat], read: {id: weekday}}
      pin: {type: text, secret: true}
  Account:
    variables:
      owner: {type: text}
      balance: {type: number}
      since: {type: date, prefer: past}
      tags: {type: set}
  Result:
    variables:
      ok: {type: boolean, read: {id: status}, words: {true: [Sent, Paid], false: Failed}}
  Task:
    on: {id: tasks}
    keep: [{id: dialog}]
    key: [title]
    rows: {id: task}
    variables:
      title: {type: text, read: {id: title}}
      starred: {type: boolean, read: {id: star}}
      cost: {type: number, read: {id: cost}}
  Offer:
    rows: {id: offer}
    keep: always
    variables:
      price: {type: number, read: {id: price}}
      takes: {type: duration, read: {id: takes}}
  Place:
    on: {id: place}
    key: [name]
    variables:
      name: {type: text, read: {id: name}}
      rating: {type: number, unit: km, words: {0: Who?}, read: {id: rating}}
  Contact:
    key: [name]
    variables:
      name: {type: text}
      age: {type: number}
actions:
  Send: {clears: [Result]}
  Save: {clears: [Form, Place], reversible: true}
  Delete: {row: Task}
  Book: {row: Offer, clears: [Offer]}
