"""A stand-in phone with one small app. Like Android, its tree holds only the rows in view."""

from dataclasses import dataclass, field
from datetime import date

from vsac.compiler.check import check
from vsac.compiler.plan.planner import plan
from vsac.compiler.schema import parse_schema
from vsac.diagnostics import Source
from vsac.live.run.direct import DirectRunner
from vsac.runtime.python.screen import Node, Screen
from vsac.targets.job import Job

TODAY = date(2026, 3, 14)
ROWS_IN_VIEW = 4

SCHEMA = """
app: kiosk
locale: en_US
launch: {android: {package: kiosk}}
predicates:
  Order:
    on: {id: form}
    variables:
      name: {type: text, read: {id: name}}
      pin: {type: text, secret: true, read: {id: pin}}
      tip: {type: number, read: {id: tip}}
      day: {type: date, read: {id: day}}
      count: {type: number, read: {id: count}}
      gift: {type: boolean, read: {id: gift}}
      size: {type: enum, values: [S, M, L], read: {id: size}}
      slot: {type: time, clock: 24, read: {id: slot}}
      extras: {type: set, values: [Ice, Lime, Mint], read: {id: extra}}
      free: {type: boolean, read: {id: free}, words: {true: Free, false: Taken}}
      coupon: {type: text}
  Result:
    on: {id: result}
    variables:
      ok: {type: boolean, read: {id: status}, words: {true: Bought, false: Declined}}
  Note:
    on: {id: notes}
    rows: {id: note}
    variables:
      title: {type: text, read: {id: title}}
      words: {type: number, read: {id: words}}
  Open:
    on: {id: detail}
    variables:
      title: {type: text, read: {id: heading}}
actions:
  Buy: {on: {id: form}, tap: {id: buy}, clears: [Result]}
  Delete: {on: {id: notes}, tap: {id: delete}, row: Note}
  Share: {on: {id: detail}, tap: {id: share}}
screens:
  Form:
    on: {id: form}
    set:
      Order.name: {fill: {id: name}}
      Order.pin: {fill: {id: pin}}
      Order.tip: {fill: {id: tip}, format: "0.00"}
      Order.day: {fill: {id: day}, format: "MMM d, yyyy"}
      Order.count: {up: {id: more}, down: {id: fewer}}
      Order.gift: {toggle: {id: gift}}
      Order.size: {select: {id: size}}
      Order.extras: {toggle: {id: extra, text: $value}}
      Order.slot: {choose: {id: chip}}
    moves:
      Result: Buy
      Notes: {tap: {id: to_notes}}
  Result:
    on: {id: result}
    moves:
      Form: back
  Notes:
    on: {id: notes}
    moves:
      Detail: {row: Note}
  Detail:
    on: {id: detail}
popups:
  Advert: {on: {id: advert}, dismiss: {tap: {id: close}}}
timeouts: {screen: 200ms, outcome: 200ms, settle: 100ms}
"""


@dataclass
class Kiosk:
    page: str = "form"
    fields: dict = field(default_factory=lambda: {"count": "2", "size": "S", "slot": ""})
    ticked: set = field(default_factory=lambda: {"Mint"})
    # The sizes and slots that are taken.
    taken: set = field(default_factory=set)
    # Those of which it cannot tell.
    unreadable: set = field(default_factory=set)
    # The slots are a list that scrolls, in which every button has the same text.
    alike: bool = False
    notes: list = field(default_factory=lambda: [(f"Note {n}", n * 10) for n in range(1, 12)])
    top: int = 0
    advert: bool = False
    status: str = "Bought"
    ledger: list = field(default_factory=list)
    masked: list = field(default_factory=list)

    platform = "android"

    def launch(self, target):
        pass

    def settle(self, timeout):
        return True

    def snapshot(self, css=()):
        nodes = [Node(id=self.page, children=getattr(self, f"_{self.page}")())]
        if self.advert:
            nodes = [Node(id="advert", children=[Node(id="close")])]
        return Screen(Node(children=nodes), self.platform)

    def _form(self):
        names = ("name", "pin", "tip", "day", "count", "size", "slot")
        chosen = {self.fields["size"], self.fields["slot"]}
        free = "Taken" if chosen & self.taken else "…" if chosen & self.unreadable else "Free"
        return [
            *(Node(id=name, text=self.fields.get(name, ""), editable=True) for name in names),
            *self._chips(),
            *(Node(id="extra", text=x, checked=x in self.ticked) for x in ("Ice", "Lime", "Mint")),
            Node(id="gift", text="Gift", checked="Gift" in self.ticked),
            Node(id="free", text=free),
            *(Node(id=name) for name in ("more", "fewer", "to_notes")),
            Node(id="buy", clickable=True, children=[Node(text="Buy now")]),
        ]

    def _chips(self):
        if not self.alike:
            return [Node(id="chip", text=slot) for slot in ("17:00", "18:00", "19:00", "20:00")]
        slots = ("18:00", "19:00") if self.top else ("17:00", "20:00")
        pairs = [(Node(text=slot), Node(id="chip", text="Pick", desc=slot)) for slot in slots]
        return [Node(scrollable=True, children=[node for pair in pairs for node in pair])]

    def _sizes(self):
        return [Node(id="option", text=size) for size in "SML"]

    def _result(self):
        return [Node(id="status", text=self.status)]

    def _detail(self):
        return [Node(id="heading", text=self.fields["open"]), Node(id="share")]

    def _notes(self):
        rows = [
            Node(
                id="note",
                desc=title,
                children=[
                    Node(id="title", text=title),
                    Node(id="words", text=str(words)),
                    Node(id="delete", desc=str(index)),
                ],
            )
            for index, (title, words) in list(enumerate(self.notes))[self.top :][:ROWS_IN_VIEW]
        ]
        return [Node(scrollable=len(self.notes) > ROWS_IN_VIEW, children=rows)]

    def tap(self, node):
        if node.id == "buy":
            self.ledger.append({**self.fields, "ticked": set(self.ticked)})
            self.page = "result"
        elif node.id == "delete":
            self.ledger.append(self.notes.pop(int(node.desc))[0])
        elif node.id == "share":
            self.ledger.append(self.fields["open"])
        elif node.id in ("more", "fewer"):
            self.fields["count"] = str(int(self.fields["count"]) + (1 if node.id == "more" else -1))
        elif node.id == "chip":
            self.fields["slot"] = node.desc or node.text
        elif node.id == "size":
            self.page = "sizes"
        elif node.id == "option":
            self.page, self.fields["size"] = "form", node.text
        elif node.id == "note":
            self.page, self.fields["open"] = "detail", node.desc
        elif node.id == "to_notes":
            self.page = "notes"
        elif node.id == "close":
            self.advert = False
        elif node.checked is not None:
            self.ticked ^= {node.text}

    def fill(self, node, text):
        self.fields[node.id] = text

    def back(self):
        self.page = "form"

    def scroll(self, direction="down", node=None):
        before, step = self.top, {"down": 3, "up": -3}.get(direction, 0)
        self.top = max(0, min(self.top + step, len(self.notes) - ROWS_IN_VIEW))
        return self.top != before

    def screenshot(self, mask=()):
        self.masked = [node.id for node in mask]
        return b"picture"


def checked(rules, schema=SCHEMA):
    return check(Source("spec.vsa", rules), parse_schema(Source("app.yaml", schema)))


def job(rules, out, schema=SCHEMA, **fields):
    program = checked(rules, schema)
    return Job("spec", program, plan(program), out, TODAY, **fields)


def run(phone, rules, out, schema=SCHEMA, **fields):
    return DirectRunner(phone).run(job(rules, out, schema, **fields))


def blamed(result):
    return [(failure.rule, failure.variable) for failure in result.failed]
