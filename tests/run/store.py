"""A stand-in phone with a shop in which nearly every step is reversible."""

from dataclasses import dataclass, field

from vsac.runtime.python.screen import Node, Screen

PRICES = {"Tea": 4, "Jam": 3, "Ham": 9, "Oil": 12}

SCHEMA = """
app: store
locale: en_US
launch: {android: {package: store}}
given: {user: ada}
predicates:
  Login:
    on: {id: login}
    variables:
      user: {type: text, read: {id: user}}
  Shelf:
    on: {id: shelf}
    variables:
      order: {type: enum, values: [Name, Price], read: {id: order}}
      open: {type: boolean, read: {id: hours}, words: {true: Open, false: Closed}}
      wait: {type: duration}
  Product:
    on: {id: shelf}
    rows: {id: row}
    key: [name]
    variables:
      name: {type: text, read: {id: name}}
      price: {type: number, read: {id: price}}
  Details:
    on: {id: details}
    variables:
      name: {type: text, read: {id: heading}}
  Item:
    on: {id: cart}
    rows: {id: row}
    key: [name]
    variables:
      name: {type: text, read: {id: name}}
      price: {type: number, read: {id: price}}
      quantity: {type: number, read: {id: quantity}}
  Bill:
    on: {id: cart}
    variables:
      total: {type: number, read: {id: total}}
  Receipt:
    on: {id: receipt}
    variables:
      paid: {type: boolean, read: {id: status}, words: {true: Paid}}
actions:
  LogIn: {reversible: true, tap: {id: enter}}
  Sort: {reversible: true, on: {id: shelf}}
  Add: {reversible: true, on: {id: shelf}, tap: {id: add}, row: Product}
  Open: {reversible: true, tap: {id: name}, row: Product}
  Follow: {reversible: true}
  Remove: {reversible: true, on: {id: cart}, tap: {id: remove}, row: Item}
  Pay: {on: {id: cart}, tap: {id: pay}}
links:
  Follow: {to: Details, open: {android: "store://Ham", web: ham.html}}
screens:
  Login:
    on: {id: login}
    set:
      Login.user: {fill: {id: user}}
    defaults: {Login.user: $user}
    actions:
      LogIn: {fill: {id: code}, with: "1234"}
    moves:
      Shelf: LogIn
  Shelf:
    on: {id: shelf}
    took: Shelf.wait
    set:
      Shelf.order: {fill: {id: order}}
    moves:
      Cart: {tap: {id: to_cart}}
      Details: Open
  Details:
    on: {id: details}
  Cart:
    on: {id: cart}
    set:
      Item.quantity: {fill: {id: quantity}}
    moves:
      Receipt: Pay
      Shelf: back
  Receipt:
    on: {id: receipt}
timeouts: {screen: 300ms, outcome: 300ms, settle: 100ms}
"""


@dataclass
class Store:
    page: str = "login"
    fields: dict = field(default_factory=lambda: {"order": "Name"})
    cart: dict = field(default_factory=dict)
    hours: str = "Open"
    ledger: list = field(default_factory=list)

    platform = "android"

    def launch(self, target, options=None, clear=False):
        self.page, self.fields, self.cart = "login", {"order": "Name"}, {}

    def open(self, link):
        self.page, self.fields["open"] = "details", link.removeprefix("store://")

    def settle(self, timeout):
        return True

    def snapshot(self, css=()):
        page = Node(id=self.page, children=getattr(self, f"_{self.page}")())
        return Screen(Node(children=[page]), self.platform)

    def _field(self, name):
        return Node(id=name, text=self.fields.get(name, ""), editable=True)

    def _login(self):
        error = [Node(id="banner", text=self.fields["error"])] if "error" in self.fields else []
        return [self._field("user"), self._field("code"), Node(id="enter"), *error]

    def _shelf(self):
        names = sorted(PRICES, key=PRICES.get if self.fields["order"] == "Price" else None)
        rows = [
            _row(name, *[Node(id="add", desc=name)] * (name not in self.cart)) for name in names
        ]
        return [self._field("order"), Node(id="hours", text=self.hours), *rows, Node(id="to_cart")]

    def _details(self):
        return [Node(id="heading", text=self.fields["open"])]

    def _cart(self):
        total = sum(PRICES[name] * int(count) for name, count in self.cart.items())
        rows = [
            _row(
                name,
                Node(id="quantity", text=count, desc=name, editable=True),
                Node(id="remove", desc=name),
            )
            for name, count in self.cart.items()
        ]
        empty = [] if rows else [Node(text="Your cart is empty")]
        return [*rows, *empty, Node(id="total", text=str(total)), Node(id="pay")]

    def _receipt(self):
        return [Node(id="status", text="Paid")]

    def tap(self, node):
        if node.id == "enter" and (self.fields["user"] == "bob" or self.fields["code"] != "1234"):
            self.fields["error"] = "Try the front desk"
        elif node.id in ("enter", "to_cart"):
            self.page = "shelf" if node.id == "enter" else "cart"
        elif node.id == "add":
            self.cart[node.desc] = "1"
        elif node.id == "remove":
            del self.cart[node.desc]
        elif node.id == "name":
            self.open(node.text)
        elif node.id == "pay":
            self.ledger.append((self.fields["user"], dict(self.cart)))
            self.page = "receipt"

    def fill(self, node, text):
        if node.id == "quantity":
            self.cart[node.desc] = text
        else:
            self.fields[node.id] = text

    def back(self):
        self.page = "shelf"

    def scroll(self, direction="down", node=None):
        return False

    def screenshot(self, mask=()):
        return b"picture"


def _row(name, *more):
    cells = [Node(id="name", text=name), Node(id="price", text=str(PRICES[name]))]
    return Node(id="row", children=[*cells, *more])
