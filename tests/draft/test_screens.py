"""`vsac init` on saved screens and on a device."""

import json
from xml.etree import ElementTree

import pytest

from tests.draft.dumps import box, button, dialog, drafted, drafted_from, field, save, text, view
from tests.standin.phone import Phone
from tests.standin.recording import Recording
from tests.standin.server import adb_server
from tests.support import TODAY, schema_of, vsac
from vsac.compiler.check import check
from vsac.diagnostics import Source
from vsac.draft.printer import flow
from vsac.draft.sources import public_url
from vsac.draft.verbs import verb
from vsac.project.traces import load_screen
from vsac.runtime.python.selectors import Selector
from vsac.targets.python.load import start_monitor

YES = (button("android:id/button2", "No"), button("android:id/button1", "Yes"))


def payees(*names):
    rows = (box("", text("payee_name", name), text("last_paid", "May 17, 2024")) for name in names)
    return box("payees_page", box("payees", *rows, kind="RecyclerView"), button("help", "Help"))


def form(amount=""):
    return box(
        "transfer_page",
        text("to", "Rowan Ellis"),
        text("amount_label", "How much"),
        field("amount", amount, hint="0.00"),
        text("fee", "Fee: €1.50"),
        view("Switch", "instant", checkable=True, clickable=True),
        button("cancel", "Cancel"),
        button("send", "Send money"),
    )


WALK = (
    payees("Priya Shah", "Rowan Ellis"),
    form(),
    form("25"),
    dialog("Send this money?", *YES),
    box("receipt_page", text("status", "Money sent")),
)


def types(predicate):
    return {name: variable.type for name, variable in predicate.variables.items()}


def test_a_walk_gives_screens_variables_lists_and_actions(tmp_path):
    schema, written = drafted_from(tmp_path, *WALK)
    assert (schema.app, schema.navigation.launch["android"].target) == (
        "purse",
        "com.example.purse",
    )
    assert list(schema.navigation.screens) == ["Payees", "Transfer", "SendMoneyDialog", "Receipt"]
    assert types(schema.predicates["Payee"]) == {
        "payee_name": "text",
        "last_paid": "date",
        "position": "number",
    }
    transfer = schema.predicates["Transfer"]
    assert types(transfer) == {
        "text": "text",
        "amount": "number",
        "fee": "number",
        "instant": "boolean",
    }
    assert transfer.variables["fee"].currency == "EUR"
    assert list(schema.actions) == ["SendMoney", "SendMoneyDialog"]
    assert '{id: button1}  # review: "yes" looks irreversible' in written
    assert "review: say how to get there" in written


@pytest.mark.parametrize(("amount", "allowed"), [(25, True), (26, False)])
def test_the_unedited_draft_guards(tmp_path, amount, allowed):
    schema, _ = drafted_from(tmp_path, *WALK)
    rules = f"""Transfer(text = "Rowan Ellis", amount = {amount}, fee <= 2) -> SendMoneyDialog
                SendMoneyDialog & Receipt(status = true) -> Done"""
    monitor = start_monitor(check(Source("pay.vsa", rules), schema), None, today=TODAY)
    for number in range(8, 12):
        monitor.screen(load_screen(tmp_path / f"screens/{number}.xml"))
    assert monitor.attempt("SendMoneyDialog").allowed is allowed


@pytest.mark.parametrize(
    ("shown", "locale", "kind", "option"),
    [
        ("$1,250.50", "en_US", "number", "currency: USD"),
        ("$5", "en_CA", "number", "currency: CAD"),
        ("1.250,50 €", "de_DE", "number", "currency: EUR"),
        ("3 nights", "en_US", "number", "unit: [night, nights]"),
        ("6:40 PM", "en_US", "time", ""),
        ("19:30", "en_US", "time", "clock: 24"),
        ("9:55", "en_US", "text", ""),
        ("1h 30m", "en_US", "duration", ""),
        ("Sold out", "en_US", "boolean", "words: {false: Sold out}"),
        ("Not sent", "en_US", "text", ""),
        ("Flight 20", "en_US", "text", ""),
    ],
)
def test_types_are_guessed(tmp_path, shown, locale, kind, option):
    screen = box("stay_page", text("detail", shown))
    schema, written = drafted_from(tmp_path, screen, options=("--locale", locale))
    assert types(schema.predicates["Stay"]) == {"detail": kind}
    assert option in written


def test_fields_of_every_sort(tmp_path):
    keys = [button("", digit) for digit in "0123456789"]

    def screen(tip):
        return box(
            "order_page",
            view("TextInputLayout", "note_wrapper", "Note", field("note")),
            field("phone", "5550100"),
            field("shop_name", "Shop name"),
            box("size", text("android:id/text1", "Large"), kind="Spinner", clickable=True),
            box("", button("less", "−"), text("guests", "2"), button("more", "+")),
            text("tip", tip),
            box("pad", *keys, button("rub", "", content_desc="Delete")),
        )

    schema, written = drafted_from(tmp_path, screen("0"), screen("5"))
    assert not schema.actions
    assert types(schema.predicates["Order"])["phone"] == "text"
    assert schema.predicates["Order"].variables["shop_name"].placeholders == ("Shop name",)
    for setter in (
        "note: {fill: {id: note}}",
        "size: {select: {id: size}}",
        "guests: {up: {id: more}, down: {id: less}}",
        "tip: {keypad: {id: pad}}",
    ):
        assert f"Order.{setter}" in written


def test_options_are_one_variable(tmp_path):
    def options(name, *labels):
        return [view("RadioButton", name, each, checkable=True, clickable=True) for each in labels]

    def booking(time):
        chips = (*options("slot", "6:00 PM", "7:00 PM"), *options("extra", "Cake", "Flowers"))
        return box("booking_page", *chips, text("time", time), button("reserve", "Reserve"))

    schema, written = drafted_from(tmp_path, booking("—"), booking("7:00 PM"))
    assert types(schema.predicates["Booking"]) == {"extra": "set", "time": "time"}
    assert "Booking.time: {choose: {id: slot}}" in written
    assert list(schema.actions) == ["Reserve"]


def test_a_button_in_a_row_is_a_row_action(tmp_path):
    rows = [box("task", text("title", each), button("bin", "Remove")) for each in ("Pack", "Go")]
    schema, _ = drafted_from(tmp_path, box("home_page", box("tasks", *rows)))
    assert schema.actions["Remove"].row == "Task"
    assert list(schema.predicates["Task"].reads) == ["title"]


def test_web_pages_that_share_a_frame_are_told_apart(tmp_path):
    frame = [{"id": f"menu_{letter}", "text": letter} for letter in "abcdefghijkl"]
    for name in ("cart", "shop"):
        own = [{"id": f"{name}_{part}", "text": part} for part in ("page", "top", "end")]
        screen = {"version": 1, "platform": "web", "root": {"children": [*frame, *own]}}
        (tmp_path / f"{name}.json").write_text(json.dumps(screen))
    assert list(drafted(tmp_path, tmp_path)[0].navigation.screens) == ["Cart", "Shop"]


def test_a_calendar_a_bar_of_commands_and_a_tally_show_no_values(tmp_path):
    days = [box("", text("day", str(day))) for day in range(1, 31)]
    commands = [box("", text("item", each), clickable=True) for each in ("Delete", "Send", "More")]
    screen = box(
        "diary_page",
        box("month", *days, kind="GridView"),
        box("bar", *commands, kind="RecyclerView"),
        field("note"),
        text("note_counter", "0 / 40"),
    )
    schema, _ = drafted_from(tmp_path, screen)
    assert list(schema.variables) == ["Diary.note"]
    assert list(schema.actions) == ["Delete", "Send"]


def test_a_button_that_thanks_follow_is_an_action(tmp_path):
    screens = box("cart_page", button("go", "Let's roll")), box("end_page", text("", "Thank you"))
    (action,) = drafted_from(tmp_path, *screens)[0].actions.values()
    assert action.triggers[0].selector == Selector(id="go")


def test_a_notice_is_a_popup_but_a_question_is_not(tmp_path):
    close = button("android:id/button2", "Not now")
    screens = dialog("Rate us", close), payees("Bo"), dialog("Delete payee?", close, YES[1])
    schema, _ = drafted_from(tmp_path, *screens)
    assert [each.name for each in schema.navigation.popups] == ["RateUs"]
    assert list(schema.actions) == ["DeletePayee"]


def test_ids_that_are_generated_or_repeated_are_not_relied_on(tmp_path):
    sides = [
        box(side, text("price", "$5"), button(side + "_info", "Info")) for side in ("out", "home")
    ]
    screen = box("trip_page", sides[0], text("", "Total:"), text("view_83412", "$10"), sides[1])
    reads = drafted_from(tmp_path, screen)[0].predicates["Trip"].reads.values()
    assert [read.selector for read in reads] == [
        Selector(id="price", within=Selector(id="out")),
        Selector(after=Selector(text="Total:")),
        Selector(id="price", within=Selector(id="home")),
    ]


def test_nothing_typed_is_in_the_draft_and_no_secret_in_saved_screens(tmp_path):
    login = box(
        "login_page",
        field("user", "adalovelace"),
        field("pass", "hunter2x", password=True),
        button("enter", "Sign in"),
    )
    card = box(
        "",
        text("", "Hello adalovelace"),
        text("echo", "hunter2x: 5"),
        field("card_number", "4111 1111"),
        button("", "Pay as adalovelace", content_desc="hunter2x"),
        button("save", "Save"),
    )
    kept = tmp_path / "kept"
    schema, written = drafted_from(tmp_path, login, card, options=("--save-screens", kept))
    assert not [each for each in ("adalovelace", "hunter", "4111") if each in written.lower()]
    assert any(v.secret for p in schema.predicates.values() for v in p.variables.values())
    saved = "".join(json.dumps(json.loads(each.read_text())) for each in kept.iterdir())
    assert "Sign in" in saved and "hunter" not in saved and "4111" not in saved


def test_a_url_loses_its_credentials():
    url = "https://ada:pw@example.test/a?lang=en&api_key=1&token=2#access_token=3"
    assert public_url(url) == "https://example.test/a?lang=en"
    assert public_url("https://example.test/#/cart") == "https://example.test/#/cart"


@pytest.mark.parametrize(
    ("label", "name", "after_input", "found"),
    [
        ("Pay $5", "", False, "pay"),
        ("Review and pay", "", False, "pay"),
        ("Cancel order", "", False, "cancel"),
        ("Cancel", "transfer_cancel", True, ""),
        ("Payment history", "", True, ""),
        ("Help", "transfer_help", True, ""),
        ("Add", "", False, ""),
        ("+", "addEntry", True, "add"),
        ("", "register-view-submit", True, "register"),
        ("削除", "button1", True, "confirm"),
    ],
)
def test_which_buttons_look_irreversible(label, name, after_input, found):
    assert verb(label, name, after_input) == found


@pytest.mark.parametrize(
    "label",
    [
        "$pay",
        "$5",
        "null",
        "a: b",
        "“x”",
        "# x",
        "a, b}",
        'a"\\',
        "*a",
        " a",
        "a\nb",
        "\u2028\x85",
        "削除😀",
    ],
)
def test_an_apps_text_stays_text(label):
    selector = Selector(text=label)
    schema = schema_of(f"app: a\npredicates: {{}}\nactions:\n  A: {{tap: {flow(selector)}}}\n")
    assert schema.actions["A"].triggers[0].selector == selector


def test_a_file_is_replaced_only_when_asked(tmp_path):
    screens, path = save(tmp_path / "screens", form()), tmp_path / "app.yaml"
    path.write_text("mine")
    refused = vsac("init", screens, "--out", path)
    assert (refused.exit_code, path.read_text()) == (2, "mine")
    assert "--overwrite" in refused.output
    assert vsac("init", screens, "--out", tmp_path, "--overwrite").exit_code == 0
    assert "Transfer" in path.read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "name a URL"),
        (["nowhere"], "there is no file or folder nowhere"),
        (["empty"], "holds neither"),
        (["bad.xml"], "bad.xml:1:1: error[bad-screen]"),
        (["blank.xml"], "show nothing"),
        (["blank.xml", "--record"], "--record needs"),
        (["blank.xml", "--locale", "xx_YY"], "xx_YY"),
        (["blank.xml", "--save-screens", "bad.xml"], "new folder"),
    ],
)
def test_bad_input_is_named(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").mkdir()
    (tmp_path / "bad.xml").write_text("<hierarchy><node>")
    (tmp_path / "blank.xml").write_text("<hierarchy><node/></hierarchy>")
    result = vsac("init", *arguments)
    assert result.exit_code == 2 and message in result.output
    assert not (tmp_path / "app.yaml").exists()


def test_a_device_is_read_and_never_touched(tmp_path):
    window = box("", form("25"), bounds="[0,0][400,800]")
    recording = Recording(
        [ElementTree.fromstring(f"<hierarchy>{window}</hierarchy>")], [{"type": "stop"}]
    )
    with adb_server(purse=Phone(recording)):
        schema, _ = drafted(tmp_path, "--device=purse")
        shown = vsac("inspect", tmp_path, "--device", "purse").output
    assert schema.navigation.launch["android"].target == "com.example.purse"
    assert list(schema.actions) == ["SendMoney"]
    assert "amount   25" in shown
    assert recording.strays == []
