"""Every runtime reads these texts and screens as a person would, and explains those it cannot."""

import json

from tests.differential.targets import each_target
from tests.differential.traces import node
from tests.support import TODAY, Run, compile_spec

VARIABLES = {
    "text": {"type": "text"},
    "number": {"type": "number"},
    "usd": {"type": "number", "currency": "USD", "words": {"0": ["Free", "Included"]}},
    "eur": {"type": "number", "currency": "EUR"},
    "inr": {"type": "number", "currency": "INR"},
    "sek": {"type": "number", "currency": "SEK"},
    "kwd": {"type": "number", "currency": "KWD"},
    "monthly": {"type": "number", "unit": "/mo"},
    "share": {"type": "number", "unit": "%"},
    "guests": {"type": "number", "unit": ["guest", "guests"]},
    "date": {"type": "date"},
    "time": {"type": "time"},
    "duration": {"type": "duration"},
    "paid": {"type": "boolean", "words": {"true": "Paid", "false": "Paying…"}},
    "next": {"type": "number", "read": {"after": {"text": "Total"}}},
    "merged": {"type": "number", "read": {"after": {"desc": "Total"}}},
    "second": {"type": "text", "read": {"id": "x", "line": 2}},
    "payee": {"type": "text", "read": {"id": "x", "pattern": "To ([A-Za-z ]+)"}},
}


class Unknown(str):
    """No value, and words that the failure must hold."""


TEXTS = {
    "en_US": [
        ("text", "Harbour Lettings L…", Unknown("is cut short")),
        ("text", "0x41f…9be2", Unknown("is cut short")),
        ("text", "Dad ..", Unknown("is cut short")),
        ("text", "Visa ...4821", "Visa ...4821"),
        ("text", "Note: milk • eggs", "Note: milk • eggs"),
        ("text", "\ufffc", ""),
        ("payee", "To Harbour Le…", Unknown("")),
        ("usd", "$7 .25", "7.25"),
        ("usd", "$7²⁵", "7.25"),
        ("usd", "$7 25", Unknown("")),
        ("usd", "($7.25)", "-7.25"),
        ("number", "(7)", Unknown("")),
        ("usd", "–$7", "-7"),
        ("usd", "included", "0"),
        ("usd", "Delivery: Free", "0"),
        ("usd", "Subtotal (2 items): $1,207.25", "1207.25"),
        ("usd", "4.8 · $7.25 · 20 min", "7.25"),
        ("number", "4.8 · $7.25", Unknown("")),
        ("usd", "Large · $7.25 · 20 min", "7.25"),
        ("usd", "From $7 | 4.8", Unknown("")),
        ("usd", "€7 | 4.8", Unknown("")),
        ("usd", "$7 + fee: $90", Unknown("")),
        ("usd", "Rent: $7 Deposit: $90", Unknown("picks one of its values")),
        ("usd", "$7.250", Unknown("another locale or currency")),
        ("kwd", "KWD 7.250", "7.250"),
        ("number", "7.250", "7.250"),
        ("inr", "Rs.25", "25"),
        ("inr", "₹ 500/-", "500"),
        ("sek", "$5", Unknown("")),
        ("monthly", "$9.99 / mo", "9.99"),
        ("monthly", "$9.99/yr", Unknown("")),
        ("share", "15 %", "15"),
        ("share", "$15", Unknown("")),
        ("guests", "3 Guests", "3"),
        ("guests", "Table 4 • 3 guests", "3"),
        ("number", "2.5 kg", Unknown('try unit: "kg"')),
        ("usd", "$40/night", Unknown('try unit: "/night"')),
        ("usd", "Pay (today) $40", Unknown(r'try pattern: "^Pay \\(today\\) (.+)$" in its read')),
        ("usd", "Gratis", Unknown('try words: {0: "Gratis"}')),
        ("paid", "Status: Paid", True),
        ("paid", "Paying…", False),
        ("paid", "Not paid yet", Unknown("")),
        ("date", "Tomorrow at 9:05 AM", "2026-03-15"),
        ("time", "Tomorrow at 9:05 AM", "09:05"),
        ("time", "12:00 AM on Thurs, Mar 19", "00:00"),
        ("time", "Sat 7 PM", "19:00"),
        ("date", "Sat 7 PM", Unknown("")),
        ("date", "2026-03-20T18:30", "2026-03-20"),
        ("date", "Fri • Mar 20 • 7:00 PM • Hall 2", "2026-03-20"),
        ("time", "Fri • Mar 20 • 7:00 PM • Hall 2", "19:00"),
        ("date", "Mar 20 • Monday", Unknown("")),
        ("date", "Mar 20 until Mar 22", Unknown("picks one")),
        ("time", "6 - 7 PM", Unknown("")),
        ("time", "Pickup: 6:30 PM", "18:30"),
        ("time", "Mar 20, 6:30", Unknown("try clock: 24")),
        ("date", "Sent on Mar 12 4:20PM", Unknown('try pattern: "^Sent (.+)$"')),
        ("duration", "1 hr 5 min · 42 km", "1h5m"),
    ],
    "de_DE": [
        ("eur", "1.299,- €", "1299"),
        ("eur", "1.299⁹⁵ €", "1299.95"),
        ("eur", "1,299 €", Unknown("")),
        ("time", "Morgen um 18.30 Uhr", "18:30"),
        ("date", "20.03.2026, 18:30", "2026-03-20"),
        ("time", "10.11 - 12.30 Uhr", Unknown("")),
    ],
    "fr_FR": [
        ("eur", "2.500 €", Unknown("")),
        ("eur", "12€99", "12.99"),
        ("eur", "Total : 12,50 €", "12.50"),
        ("time", "demain à 18h30", "18:30"),
    ],
    "zh_CN": [
        ("time", "明天中午11:30", "11:30"),
        ("time", "晚上12:00", "00:00"),
        ("date", "3月20日18:30", "2026-03-20"),
        ("number", "合计：￥１２．５", "12.5"),
    ],
}


def at(left, top, right, bottom, *children, **attributes):
    return node(*children, bounds=f"[{left},{top}][{right},{bottom}]", **attributes)


def line(*texts, id=""):
    """Texts side by side, the first with the id."""
    return "".join(
        at(100 * n, 0, 100 * n + 100, 50, text=text, id="" if n else id)
        for n, text in enumerate(texts)
    )


def page(*children, order, **attributes):
    return at(0, 0, 1000, 1800, *children, **{"drawing-order": str(order)}, **attributes)


def widget(kind, *children, **attributes):
    return node(*children, id="x", **{"class": f"android.widget.{kind}"}, **attributes)


DAYS = [
    node(text=day, checked=str(day == "9").lower(), **{"content-desc": f"0{day} May 2026"})
    for day in "89"
]
CLOCK = [node(id="hours", text="6"), node(text=":"), node(id="minutes", text="05")]
HALVES = [node(id="am_label", text="AM"), node(id="pm_label", text="PM", checked="true")]
PRICE = at(0, 0, 200, 50, id="x", text="$5")
LABEL = {"content-desc": "Fee\n$1\nTotal\n$26"}
COVERED = Unknown("list that screen under keep")
SCREENS = [
    ("usd", line("$1", ",240", ".50", id="x"), "1240.50"),
    ("usd", line("$1.2", "k", id="x"), Unknown("")),
    ("usd", line("$12", "3", id="x"), "12"),
    ("usd", at(0, 0, 100, 50, text="−") + at(100, 0, 200, 50, id="x", text="$5"), "-5"),
    ("usd", line("Tea", "-") + at(200, 0, 300, 50, id="x", text="$5"), Unknown("")),
    ("number", at(0, 0, 100, 50, text="-") + at(100, 0, 200, 50, id="x", text="2"), "2"),
    ("next", line("Total", "$", "12", ".", "99"), "12.99"),
    ("usd", node(line("$12"), at(100, 0, 140, 25, text="99"), id="x"), "12.99"),
    ("usd", line("$12", id="x") + at(100, 0, 140, 25, text="99"), "12.99"),
    ("usd", node(node(**{"content-desc": "$26"}), id="x"), "26"),
    ("merged", node(**LABEL) + node(**{"content-desc": "$3"}), "26"),
    ("usd", node(id="x", **{"content-desc": "Order total\n$26"}), "26"),
    ("usd", node(id="x", **{"content-desc": "From\n$26"}), Unknown("")),
    ("usd", PRICE + at(0, 900, 1000, 1200, id="parentPanel"), COVERED),
    ("usd", at(0, 900, 1000, 1200, PRICE, id="parentPanel"), "5"),
    ("usd", at(0, 50, 200, 50, id="x", text="$5"), Unknown("no longer in front")),
    ("second", node(id="x", **LABEL), "$1"),
    ("second", node(id="x", text="One line"), Unknown("")),
    ("usd", page(PRICE, order=1) + page(order=2, clickable="true"), COVERED),
    ("usd", page(order=2, clickable="true") + page(PRICE, order=1), COVERED),
    ("usd", page(PRICE, order=1) + page(at(0, 0, 190, 50, text="$50"), order=2), COVERED),
    ("usd", page(PRICE, order=1) + page(at(0, 900, 190, 950, text="Add"), order=2), "5"),
    ("usd", page(PRICE, order=2) + page(line("$9", id="x"), order=1), "5"),
    ("usd", at(1000, 0, 1200, 50, id="x", text="$5"), Unknown("no longer in front")),
    ("number", node(id="x", text="2", hint="2", **{"showing-hint": "false"}), "2"),
    ("date", widget("DatePicker", *DAYS), "2026-05-09"),
    ("date", widget("DatePicker", node(text="May"), DAYS[0]), Unknown("what is chosen")),
    ("time", widget("TimePicker", *CLOCK, *HALVES), "18:05"),
    ("usd", widget("SeekBar", text="1.125"), "1.1250"),
    ("number", node(id="x", text="2", hint="2"), Unknown("")),
]


def dump(inner):
    return f"<hierarchy>{at(0, 0, 1000, 2000, inner)}</hierarchy>"


def run_of(locale, screens):
    """Each variable is compared with one that is never seen, so that a failure shows its value."""
    read = {name: {"read": {"id": "x"}, **each} for name, each in VARIABLES.items()}
    unseen = {name: {"type": each["type"]} for name, each in VARIABLES.items()}
    schema = {
        "app": "a",
        "locale": locale,
        "predicates": {"P": {"variables": read}, "Q": {"variables": unseen}},
    }
    rule = f"P({', '.join(f'{name} = Q.{name}' for name in VARIABLES)}) -> Done"
    events = [
        event
        for inner in screens
        for event in ({"screen": dump("")}, {"screen": dump(inner)}, {"permits": "Done"})
    ]
    return Run(compile_spec(rule, json.dumps(schema, ensure_ascii=False)), TODAY, {}, events)


def row(title):
    return node(node(id="title", text=title), id="task")


TWO = row("A") + row("B")
LISTS = [
    (node(TWO, id="tasks") + node(text="Add", clickable="true"), "allow"),
    (node(TWO, id="tasks", scrollable="true"), "block"),
    (node(row("Call the pl…"), id="tasks"), "block"),
    (node(id="tasks"), "block"),
    (node(TWO, node(text="Weitere"), id="tasks"), "block"),
    (node(TWO, id="tasks") + node(text="Show 3 more ›"), "block"),
    (node(TWO, id="tasks") + node(text="Показать ещё"), "block"),
    (node(TWO, id="tasks") + node(text="Page 1 of 3"), "block"),
    (node(TWO, id="tasks") + at(0, 0, 50, 50, **{"class": "android.widget.ProgressBar"}), "block"),
]
BANNER = at(0, 0, 200, 50, id="status", text="Sent")


def verdicts_run(rules, events):
    return Run(compile_spec(rules), TODAY, {}, events)


def judged():
    """Runs, each with the verdicts of its `permits` events."""
    lists = [
        event
        for inner, _ in LISTS
        for event in ({"screen": dump("")}, {"screen": dump(inner)}, {"permits": "Done"})
    ]
    yield verdicts_run('no Task(title = "C") -> Done', lists), [want for _, want in LISTS]
    names = ("Pat O’Hara‑Lee", "PAT O'HARA-LEE", "Pat Hara")
    asked = [{"permits": "Send", "expect": {"Account": {"owner": name}}} for name in names]
    never = 'true -> Send\nnever Send when Account(owner = "Pat O\'Hara-Lee")\nSend -> Done'
    yield verdicts_run(never, asked), ["block", "block", "allow"]
    covered = page(BANNER, order=1) + page(order=2, clickable="true")
    events = [{"screen": dump(covered)}, {"attempt": "Send"}]
    for inner in (covered, BANNER, "", BANNER):
        events += [{"screen": dump(inner)}, {"permits": "Done"}]
    old_banner = verdicts_run("true -> Send\nSend & Result(ok = true) -> Done", events)
    yield old_banner, ["block", "block", "block", "allow"]
    form = page(at(0, 0, 200, 50, id="amount", text="Total: 5"), order=1, id="form")
    events = []
    for name in ("other", "dialog"):
        events += [{"screen": dump(form + page(order=2, clickable="true", id=name))}]
        events += [{"permits": "Done"}]
    yield verdicts_run("Form(amount = 5) -> Done", events), ["block", "allow"]


@each_target
def test_screens_read_as_a_person_reads_them(target, tmp_path):
    tables = {
        locale: [(name, node(id="x", text=text), want) for name, text, want in rows]
        for locale, rows in TEXTS.items()
    }
    tables["en_US"] += SCREENS
    runs = [run_of(locale, [inner for _, inner, _ in rows]) for locale, rows in tables.items()]
    others = list(judged())
    played = target([*runs, *(run for run, _ in others)], tmp_path)
    wrong = []
    for rows, verdicts in zip(tables.values(), played, strict=False):
        for (name, inner, want), verdict in zip(rows, verdicts[2::3], strict=True):
            [failure] = [each for each in verdict["failed"] if each["variable"] == name]
            unknown = isinstance(want, Unknown)
            if failure["observed"] != (None if unknown else want) or (
                unknown and want not in failure.get("reason", failure.get("message"))
            ):
                wrong.append((name, inner, want, failure))
    assert not wrong, "\n".join(map(str, wrong))
    assert '"Call the pl…" is cut short' in played[len(runs)][8]["message"]
    for (run, wanted), verdicts in zip(others, played[len(runs) :], strict=True):
        pairs = zip(run.events, verdicts, strict=True)
        assert [verdict["verdict"] for event, verdict in pairs if "permits" in event] == wanted
