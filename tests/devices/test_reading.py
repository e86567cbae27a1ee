"""What a monitor takes from a page in the browser."""

import json

import pytest

from tests.devices.test_chromium import device, show  # noqa: F401
from tests.support import monitor_of
from vsac.runtime.python.values import to_json

pytestmark = pytest.mark.browser

SHEET = "position: fixed; inset: 0; background: rgba(0, 0, 0, 0.4)"
AMOUNTS = [
    ('<p id=x style="display: flex">$2<span>,150</span><small>.10</small></p>', "2150.10"),
    ("<p><span id=x>$2</span>,150</p>", "2150"),
    ("<p id=x><span>$</span><span>2</span><span>1</span></p>", "21"),
    ('<p><b id=x>2</b><b style="margin-left: 9px">1</b></p>', "2"),
    ("<p id=x>$2<sup>15</sup></p>", "2.15"),
    ("<p id=x><span>$2</span><small>15</small></p>", "2.15"),
    ("<p>Discount -<b id=x>$5</b></p>", "-5"),
    ("<p>$5-<b id=x>$9</b></p>", None),
    ("<p><b id=x>$40</b>/night, in all.</p>", "40"),
    ('<style>#x::before { content: "−" }</style><p id=x>$5</p>', "-5"),
    ('<style>i::before { content: "-" }</style><p id=x><i></i><b>$5</b></p>', "-5"),
    ('<style>#x::after { content: " off" }</style><p id=x>$5</p>', None),
    ('<style>#x::after { content: "›" }</style><p id=x>$5</p>', "5"),
    ("<div id=x>$5<div>+ $90 deposit</div></div>", None),
    ("<p id=x>$5 <button>Change</button></p>", "5"),
    ("<p id=x><s>$9</s> $5</p>", "5"),
    ("<div id=x><div><s>$9</s></div><div>$5</div></div>", "5"),
    ("<p><s data-test=x>$9</s> <b data-test=x>$5</b></p>", "5"),
    ('<p style="text-decoration: line-through"><b id=x>$9</b></p>', None),
    ("<p id=n7 data-testid=x>$5</p>", "5"),
    ("<label id=n7 for=x>Tip</label><input id=x value=5 placeholder=5>", "5"),
    (f'<p id=x style="margin-top: 2000px">$5</p><div style="{SHEET}">Sure?</div>', None),
    (f'<p id=x>$9</p><div style="{SHEET}"></div><p id=x style="position: fixed">$5</p>', "5"),
    (f'<div style="{SHEET}; z-index: -1"></div><p id=x>$5</p>', "5"),
    (f'<div style="{SHEET}; z-index: 2"></div><p id=x style="position: relative">$5</p>', None),
    ("<main inert><p id=x>$5</p></main>", None),
    ("<p id=x>$5</p><div role=dialog aria-modal=true>Sure?</div>", None),
    ('<p id=x>$5</p><nav style="position: fixed; inset: 0 0 70%; background: red"></nav>', "5"),
    (
        '<div style="position: relative"><p id=x>$5</p>'
        '<p style="position: absolute; inset: 0; margin: 0; background: white">$50</p></div>',
        None,
    ),
    ('<div style="overflow: hidden"><p id=x style="translate: 100%">$5</p></div>', None),
    ('<p id=x style="transform: translateX(-200%)">$5</p>', None),
    ('<div style="overflow: auto; height: 40px"><p id=x style="margin-top: 900px">$5</div>', "5"),
    ('<p id=x style="color: transparent">$5</p>', None),
]
TEXTS = [
    ('<p id=x style="display: flex"><b>Not</b> available</p>', "Not available"),
    ("<div id=x><p>Ana <b>Reyes</b></p></div>", "Ana Reyes"),
    ('<p id=x>Dad <img alt="🙂" width=9 height=9></p>', "Dad 🙂"),
    ('<style>#x::before { content: "- " }</style><p id=x>Milk</p>', "Milk"),
    ('<p id=x style="width: 40px; overflow: hidden; text-overflow: ellipsis">Reyes</p>', "Reyes"),
    ("<input id=x value='Soon...'>", "Soon..."),
    ("<s id=x>Ana</s>", None),
]


def value_on(page, variable, css=(), **predicate):
    schema = {"app": "a", "locale": "en_US", "predicates": {"P": predicate}}
    predicate["variables"] = {"v": {"read": {"id": "x"}, **variable}}
    monitor = monitor_of("true -> Done", json.dumps(schema))
    monitor.screen(page.device.snapshot(css))
    return to_json(monitor.value("P.v"))


def test_amounts_and_texts_read_as_they_look(show):  # noqa: F811
    page = show("")
    tab = page.device._tab
    seen = []
    for kind, cases in (("number", AMOUNTS), ("text", TEXTS)):
        for html, _ in cases:
            page.device._run(tab.page.evaluate("(x) => { document.body.innerHTML = x }", html))
            seen.append((html, value_on(page, {"type": kind})))
    assert seen == AMOUNTS + TEXTS


def test_a_value_holds_behind_a_dialog_that_keeps_it(show):  # noqa: F811
    page = show("<p id=x>$5</p><dialog id=sure>Sure?</dialog><script>sure.showModal()</script>")
    assert value_on(page, {"type": "number"}) is None
    assert value_on(page, {"type": "number"}, keep={"id": "sure"}) == "5"


def test_only_the_attributes_that_the_schema_reads_leave_the_page(show):  # noqa: F811
    page = show('<img id=x src="hat.png" data-token=hush width=9 height=9>')
    read = {"id": "x", "attribute": "src"}
    assert value_on(page, {"type": "text", "read": read}, ["[src]"]) == "hat.png"
    assert page.look(["[src]"])["x"].attributes == {"src": "hat.png"}
