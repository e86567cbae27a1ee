# Sauce Labs' sample shop, github.com/saucelabs/sample-app-web. Start it, or pass `--url`.
# Its selectors go by ids and patterns where they can, since Maestro is slow to match a class.
app: swaglabs
locale: en_US
launch:
  web: {url: "http://127.0.0.1:3000/"}
given: {user: standard_user}
predicates:
  Login:
    description: The login form.
    on: {id: login-button}
    variables:
      user: {type: text, exact: true, description: Who logs in., read: {id: user-name}}
  Catalog:
    description: The page of products.
    on: {id: inventory_container}
    variables:
      order:
        type: enum
        description: How the products are sorted.
        values: [Name (A to Z), Name (Z to A), Price (low to high), Price (high to low)]
        read: {css: .product_sort_container}
      wait: {type: duration, description: How long the products took to show.}
  Product:
    description: A product on sale.
    on: {id: inventory_container}
    rows: {css: ":has(> * > [id$=_title_link])"}
    key: [name]
    variables:
      name: {type: text, read: {css: "[id$=_title_link] > *"}}
      price: {type: number, currency: USD, read: {css: .inventory_item_price, pattern: '^(\$.*)'}}
  Details:
    description: The product whose own page is open.
    on: {id: inventory_item_container}
    variables:
      name: {type: text, read: {css: .inventory_details_name}}
  Item:
    description: An item in the cart.
    on: [{id: cart_contents_container}, {id: checkout_summary_container}]
    rows: {css: ":has(> [id$=_title_link])"}
    key: [name]
    variables:
      name: {type: text, read: {css: "[id$=_title_link] > *"}}
      price: {type: number, currency: USD, read: {css: .inventory_item_price, pattern: '^(\$.*)'}}
  Order:
    description: The order about to be placed.
    on: {id: checkout_summary_container}
    variables:
      subtotal: {type: number, currency: USD, read: {css: .summary_subtotal_label, pattern: '^Item total: (.*)'}}
      tax: {type: number, currency: USD, read: {css: .summary_tax_label, pattern: '^Tax: (.*)'}}
      total: {type: number, currency: USD, read: {css: .summary_total_label, pattern: '^Total: (.*)'}}
  Confirmation:
    description: The outcome of the order.
    on: {id: checkout_complete_container}
    variables:
      placed: {type: boolean, read: {css: h2, pattern: '^(Thank you) for'}, words: {true: Thank you}}
actions:
  LogIn:
    description: Log in.
    reversible: true
    on: {id: login-button}
    tap: {id: login-button}
  Sort:
    description: Sort the products.
    reversible: true
    on: {id: inventory_container}
  Add:
    description: Add a product to the cart.
    reversible: true
    on: {id: inventory_container}
    tap: {text: Add to cart}
    row: Product
  Open:
    description: Open a product's page.
    reversible: true
    tap: {css: "[id$=_title_link] > *"}
    row: Product
  FollowLink:
    description: Follow the advert's link.
    reversible: true
  Remove:
    description: Remove an item from the cart.
    reversible: true
    on: {id: cart_contents_container}
    tap: {text: Remove}
    row: Item
  Finish:
    description: Place the order.
    on: {id: checkout_summary_container}
    tap: {id: finish}
    clears: [Confirmation]
links:
  FollowLink: {to: Details, open: "inventory-item.html?id=4"}
screens:
  Login:
    on: {id: login-button}
    set:
      Login.user: {fill: {id: user-name}}
    defaults: {Login.user: $user}
    actions:
      LogIn: {fill: {id: password}, with: secret_sauce}   # the page prints it for all to see
    moves:
      Products: LogIn
  Products:
    on: {id: inventory_container}
    took: Catalog.wait
    set:
      Catalog.order: {select: {css: .product_sort_container}}
    moves:
      Cart: {tap: {id: shopping_cart_container}}
      Details: Open
  Details:
    on: {id: inventory_item_container}
    moves:
      Products: {tap: {id: back-to-products}}
  Cart:
    on: {id: cart_contents_container}
    moves:
      Address: {tap: {id: checkout}}
      Products: {tap: {id: continue-shopping}}
  Address:
    on: {id: checkout_info_container}
    moves:
      Overview:
        - {fill: {id: first-name}, with: Ada}
        - {fill: {id: last-name}, with: Byron}
        - {fill: {id: postal-code}, with: "94105"}
        - {tap: {id: continue}}
  Overview:
    on: {id: checkout_summary_container}
    moves:
      Complete: Finish
  Complete:
    on: {id: checkout_complete_container}
