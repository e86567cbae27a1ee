"""Mistakes in the navigation keys of app.yaml."""

import pytest

from tests.run import store
from tests.run.kiosk import SCHEMA
from vsac.compiler.schema import parse_schema
from vsac.diagnostics import InputError, Source

LAUNCH = "{android: {package: kiosk}}"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (LAUNCH, "{andriod: {package: kiosk}}", "did you mean android?"),
        (LAUNCH, "{android: {}}", "needs a package"),
        (LAUNCH, "{web: {url: index.html}}", "url must be relative to serve"),
        (LAUNCH, "{web: {serve: app, url: 'http://a.test/'}}", "url must be relative to serve"),
        (LAUNCH, "{web: {url: 'http://a.test/', inject: a.js}}", "inject needs a folder"),
        ("Result: Buy", "Results: Buy", "did you mean Result?"),
        ("Result: Buy", "Result: Buys", "did you mean Buy?"),
        ("Order.name: {", "Order.nmae: {", "did you mean Order.name?"),
        ("{fill: {id: name}}", "{fil: {id: name}}", "did you mean fill?"),
        ("{fill: {id: name}}", "{fill: {id: name}, tap: {id: x}}", "exactly one of"),
        ("{fill: {id: name}}", "{fill: name}", "expected a selector"),
        ("{fill: {id: name}}", "{fill: {id: name}, format: d}", "this variable is text"),
        ("{fill: {id: name}}", "{up: {id: a}, down: {id: b}}", "values with an order"),
        ("{fill: {id: name}}", "{keypad: {id: a}, keys: {ab: {id: b}}}", "one character"),
        ('"0.00"', '"#.##"', "like 0, 0.00 or 0,00"),
        ("MMM d, yyyy", "DD/MM/YYYY", "no other letters"),
        (", down: {id: fewer}", "", "a stepper needs down"),
        ("{tap: {id: to_notes}}", "{fill: {id: to_notes}}", "fill needs a with"),
        ("{tap: {id: to_notes}}", "{tap: {id: a}, with: x}", "tap takes no with"),
        ("{tap: {id: to_notes}}", "{swipe: {id: a}, with: lft}", "did you mean left?"),
        ("{tap: {id: to_notes}}", "{tap: {text: $value}}", "only in a setter"),
        ("{tap: {id: to_notes}}", "{tap: {text: $Order.nam}}", "did you mean Order.name?"),
        ("{tap: {id: close}}", "{tap: {text: $Order.name}}", "only a screen's steps"),
        (", dismiss: {tap: {id: close}}", "", "needs dismiss"),
        ("{row: Note}", "{row: Order}", "cannot be Order"),
        ("Order.slot: {choose", "Open.title: {choose", "the screen must show Open"),
        ("screen: 200ms", "screen: 10", "such as 10s"),
    ],
)
def test_a_mistake_is_named_on_its_line(old, new, message):
    assert SCHEMA.count(old) == 1
    with pytest.raises(InputError) as caught:
        parse_schema(Source("app.yaml", SCHEMA.replace(old, new)))
    [problem] = caught.value.diagnostics
    assert message in problem.message
    assert problem.span.line == SCHEMA[: SCHEMA.index(old)].count("\n") + 1


def test_a_screen_has_the_predicates_and_actions_that_share_its_selector():
    form = parse_schema(Source("app.yaml", SCHEMA)).navigation.screens["Form"]
    assert (form.shows, form.actions) == (("Order",), ("Buy",))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{user: ada}", "{today: ada}", "cannot be called today"),
        ("{user: ada}", "{user: ''}", "cannot be empty"),
        ("Follow: {to", "Pay: {to", "must be reversible"),
        ("to: Details,", "to: Detail,", "did you mean Details?"),
        ("{Login.user: $user}", "{Login.usr: $user}", "did you mean Login.user?"),
        ("{Login.user: $user}", "{Login.user: $value}", "text or a $parameter"),
        ("took: Shelf.wait", "took: Shelf.open", "needs a duration"),
        ("LogIn: {fill", "Login: {fill", "did you mean LogIn?"),
        ("Shelf.order: {fill", "Shelf.order: {row: Shelf, fill", "cannot be Shelf"),
        ("Shelf.order: {fill", "Shelf.order: {pick", "for a date or a time"),
        ("Shelf.order: {fill", "Shelf.order: {slide", "setter of a number"),
        ("Shelf.order: {fill", "Shelf.wait: {fill", "it has no read"),
        ("Item.quantity: {fill", "Login.user: {fill", "no screen from here on shows Login"),
        ("Item.quantity: {fill", "Item.quantity: {choose", "Item is a list"),
    ],
)
def test_a_mistake_about_a_reversible_step_or_a_setter_is_named(old, new, message):
    assert store.SCHEMA.count(old) == 1
    with pytest.raises(InputError) as caught:
        parse_schema(Source("app.yaml", store.SCHEMA.replace(old, new)))
    [problem] = caught.value.diagnostics
    assert message in problem.message
    assert problem.span.line == store.SCHEMA[: store.SCHEMA.index(old)].count("\n") + 1


def test_a_setter_on_a_screen_that_no_move_leads_to_is_an_error():
    cut_off = store.SCHEMA.replace("      Cart: {tap: {id: to_cart}}\n", "")
    with pytest.raises(InputError, match="no move leads to the screen Cart"):
        parse_schema(Source("app.yaml", cut_off))
