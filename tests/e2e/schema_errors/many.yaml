app: shop
locale: en_UK_x
predicats: {}
predicates:
  Cart:
    key: [totl]
    on: cart_page
    variables:
      total: {type: money}
      total: {type: number}
      count: {type: number, exact: true, currency: $}
      size: {type: enum}
      tone: {type: enum, values: [Red, red], default: Blue}
      code: {type: text, read: {id: code, pattern: '(a+)+b'}}
      note: {type: text, read: {index: first}}
      a.b: {type: text, aliases: [x, y]}
actions:
  Pay: {requires: [Cart.cout], clears: [Carts], tap: {txt: Pay}}
  Done: {}
