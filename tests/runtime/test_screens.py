import json

import pytest

from tests.differential.traces import node
from tests.support import monitor_of
from vsac.runtime.python.hierarchy import ScreenError, parse_screen, screen_to_json
from vsac.runtime.python.selectors import Parameter, Selector, find


def screen(*nodes):
    return f"<hierarchy>{''.join(nodes)}</hierarchy>"


def form(*fields):
    return screen(node(*fields, id="form"))


def task(title):
    return node(node(id="title", text=title), id="task")


def reading(read, dump, kind="text"):
    schema = f"app: a\npredicates:\n  P:\n    variables:\n      v: {{type: {kind}, read: {read}}}"
    monitor = monitor_of("true -> Done", schema)
    monitor.screen(dump)
    return monitor.state["values"].get("P.v")


LIST = parse_screen(
    screen(
        node(node(text="Milk"), node(id="price", text="1"), id="row"),
        node(node(text="Tea"), node(), node(id="price", text="2"), id="row"),
        node(id="price", text="3"),
    )
)


@pytest.mark.parametrize(
    ("selector", "texts"),
    [
        (Selector(id="price"), "123"),
        (Selector(id="com.example:id/price", index=1), "2"),
        (Selector(id="rice"), ""),
        (Selector(text="MILK"), "Milk"),
        (Selector(text="M.*"), ""),
        (Selector(text=("Tea", "Coffee")), "Tea"),
        (Selector(id="price", within=Selector(id="row", has=Selector(text="Tea"))), "2"),
        (Selector(after=Selector(text="Tea")), "2"),
        (Selector(text=Parameter("item")), "Tea"),
        (Selector(text=Parameter("other")), ""),
        (Selector(platforms=(("web", Selector(id="price")),)), ""),
    ],
)
def test_selectors(selector, texts):
    assert "".join(each.text for each in find(LIST, selector, {"item": "tea"})) == texts


def test_an_empty_field_after_a_label_is_not_skipped():
    dump = screen(node(text="To"), node(**{"class": "EditText"}), node(text="Amount"))
    assert reading("{after: {text: To}}", dump) == ""


def test_a_container_does_not_pass_on_its_fields_hint_or_mask():
    assert reading("{id: to}", screen(node(node(text="Name", hint="Name"), id="to"))) == ""
    assert reading("{id: to}", screen(node(node(text="•••", password="true"), id="to"))) is None


def test_static_text_in_maestros_ios_dump():
    leaf = {"attributes": {"title": "", "accessibilityText": "Total"}}
    dump = json.dumps({**leaf, "children": [leaf]})
    assert len(find(parse_screen(dump), Selector(text="Total"))) == 1
    assert reading("{text: Total, from: label}", dump) == "Total"


@pytest.mark.parametrize(("inside", "read"), [("inputArea", "Ada"), ("button1", None)])
def test_in_maestros_dump_a_dialog_hides_a_value_and_a_keyboard_does_not(inside, read):
    def element(id, *children, text=""):
        attributes = {"resource-id": id, "class": "View", "text": text}
        return {"attributes": attributes, "children": children}

    panel = element("android:id/parentPanel", element(f"android:id/{inside}"))
    assert reading("{id: to}", json.dumps(element("", element("to", text="Ada"), panel))) == read


def test_a_container_reads_as_its_content_and_not_as_empty():
    assert reading("{id: to}", screen(node(node(text="Mallory"), id="to"))) == "Mallory"


@pytest.mark.parametrize(
    ("read", "dump", "kind"),
    [
        ("{id: x}", node(id="x", text="•••", password="true"), "text"),
        ("{id: x}", node(id="x", text="A", **{"visible-to-user": "false"}), "text"),
        ("{id: x}", node(id="x", text="On", checked="false"), "boolean"),
        ("{id: x}", node(id="x", text="5", hint="5"), "number"),
        ("{id: x}", node(id="x", text="Days", hint="Days"), "set"),
        (r"{id: x, pattern: '\$(\d+)'}", node(id="x", text="$168 $115"), "number"),
    ],
    ids=["masked", "hidden", "not checkable", "hint", "hint of a set", "two matches"],
)
def test_what_is_unknown(read, dump, kind):
    assert reading(read, screen(dump), kind) is None


def test_the_status_bar_and_the_keyboard_are_not_the_app():
    dump = screen(
        node(node(text="10:32"), package="com.android.systemui"),
        node(node(text="Pay"), package="com.shop"),
        '<node package="com.any.keys"><node resource-id="android:id/inputArea" text="q"/></node>',
    )
    parsed = parse_screen(f"junk\n{dump}UI hierchary dumped to: /dev/tty")
    assert [each.text for each in parsed.nodes if each.text] == ["Pay"]
    assert parsed.root.scrollable


def test_ios_and_our_own_format():
    parsed = parse_screen(
        '<AppiumAUT><XCUIElementTypeOther visible="false" label="Amount 5">'
        '<XCUIElementTypeTextField name="amount" label="Amount" value="5"/>'
        '<XCUIElementTypeSwitch name="now" label="Now" value="1"/>'
        "</XCUIElementTypeOther></AppiumAUT>"
    )
    again = parse_screen(json.dumps(screen_to_json(parsed)))
    shown = [(each.id, each.text, each.checked) for each in again.nodes if each.id]
    assert (again.platform, shown) == ("ios", [("amount", "5", None), ("now", "Now", True)])


@pytest.mark.parametrize(
    ("dump", "cause"),
    [
        ("ERROR: could not get idle state.", "neither"),
        ("<hierarchy><node>", "bad XML"),
        ("<hierarchy/><hierarchy/>", "bad XML"),
        ('<!DOCTYPE x [<!ENTITY a "b">]><hierarchy/>', "DOCTYPE"),
        ("<hierarchy>" + "<node>" * 1000, "nested"),
        ('{"attributes": {}, "children": [' * 5000, "nested"),
        ('{"name": "package"}', "not a screen"),
    ],
    ids=range(7),
)
def test_a_bad_dump_is_refused(dump, cause):
    with pytest.raises(ScreenError, match=cause):
        parse_screen(dump)


PAY = "R1: Form(amount = 5) -> Send\nR2: Send & Result(ok = true) -> Done"
FIVE = node(id="amount", text="Total: 5")


def test_a_value_lasts_while_scrolled_away_or_kept_and_no_longer():
    monitor = monitor_of(PAY)
    steps = [
        (form(FIVE), True),
        (form(), True),
        (screen(node(id="dialog")), True),
        (form(), False),
        (form(FIVE), True),
        (form(node(id="amount", text="Total: …")), False),
        (form(FIVE), True),
        (screen(node(id="elsewhere")), False),
    ]
    for dump, allowed in steps:
        monitor.screen(dump)
        assert monitor.permits("Send").allowed == allowed


def test_an_old_banner_confirms_nothing():
    monitor, banner = monitor_of(PAY), node(id="status", text="Sent")
    monitor.screen(form(FIVE, banner))
    assert monitor.attempt("Send")
    monitor.screen(form(banner))
    assert "same before the action" in monitor.permits("Done").message
    monitor.screen(form())
    monitor.screen(form(banner))
    assert monitor.permits("Done")


def test_the_screen_overrules_what_is_proposed_or_expected():
    monitor, claim = monitor_of(PAY), {"Form": {"amount": 5}}
    monitor.propose(claim)
    monitor.screen(screen(node(id="dialog")))
    assert not monitor.permits("Send")
    monitor.screen(form(node(id="amount", text="Total: 500")))
    monitor.propose(claim)
    assert monitor.attempt("Send", expect=claim).failed[0].observed == "500"


def test_a_list_stays_complete_only_while_the_screen_agrees_with_it():
    monitor = monitor_of('no Task(title = "C") -> Done')
    monitor.screen(screen(node(task("A"), id="tasks", scrollable="true")))
    assert not monitor.permits("Done")
    monitor.list({"Task": [{"title": "A"}, {"title": "B"}]})
    monitor.screen(screen(node(task("B"), id="tasks", scrollable="true")))
    assert monitor.permits("Done")
    monitor.screen(screen(node(task("B"), task("D"), id="tasks", scrollable="true")))
    assert not monitor.permits("Done")


def test_position_is_unknown_in_a_list_that_may_have_scrolled():
    for scrolls, allowed in (("false", True), ("true", False)):
        monitor = monitor_of('Task(title = "A", position = 1) -> Done')
        monitor.screen(screen(node(task("A"), id="tasks", scrollable=scrolls)))
        assert monitor.permits("Done").allowed == allowed


def test_wrappers_and_containers_are_not_rows():
    schema = "app: a\npredicates:\n  Line:\n    rows: {has: {id: cost}}\n    variables:\n"
    schema += "      cost: {type: number, read: {id: cost}}"
    monitor = monitor_of("true -> Done", schema)
    dump = screen(node(*(node(node(node(id="cost", text=cost))) for cost in "57")))
    rows = monitor.rows(parse_screen(dump), "Line")
    assert [values["cost"] for _, values in rows] == [5, 7]
