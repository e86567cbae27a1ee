app: shop
locale: en_US
launch:
  web: {serve: app, url: index.html}
predicates:
  Item:
    description: An item in the basket.
    on: {id: basket_page}
    keep: [{id: checkout_page}]
    rows: {id: item}
    key: [name]
    variables:
      name: {type: text, read: {id: item_name}}
      price: {type: number, currency: USD, read: {id: item_price}}
  Checkout:
    description: The payment about to be made.
    on: {id: checkout_page}
    variables:
      total: {type: number, currency: USD, description: The amount charged., read: {id: total}}
  Order:
    description: The outcome of the payment.
    on: {id: order_page}
    variables:
      paid: {type: boolean, read: {id: order_status}, words: {true: Paid, false: Declined}}
actions:
  Remove:
    description: Remove an item from the basket.
    on: {id: basket_page}
    tap: {id: item_remove}
    row: Item
  Pay:
    description: Pay for the basket.
    on: {id: checkout_page}
    tap: {id: pay}
    requires: [Checkout.total]
    clears: [Order]
screens:
  Basket:
    on: {id: basket_page}
    moves:
      Checkout: {tap: {id: checkout}}
  Checkout:
    on: {id: checkout_page}
    moves:
      Order: Pay
      Basket: {tap: {id: back}}
  Order:
    on: {id: order_page}
popups:
  Offer: {on: {id: offer}, dismiss: {tap: {id: offer_close}}, screens: [Basket]}
timeouts: {outcome: 5s}
