app: five_rows
locale: en_US
launch:
  web: {serve: ., url: index.html}
  android: {package: five_rows}
predicates:
  Item:
    on: {id: bill}
    rows: {id: item}
    key: [name]
    variables:
      name: {type: text, read: {id: name}}
      price: {type: number, read: {id: price}}
  Bill:
    on: {id: bill}
    variables:
      total: {type: number, read: {id: total}}
actions:
  Pay: {on: {id: bill}, tap: {id: pay}}
screens:
  Bill: {on: {id: bill}}
