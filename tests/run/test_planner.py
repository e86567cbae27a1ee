"""The shape of plans, and what cannot be planned."""

from datetime import date, time
from decimal import Decimal
from itertools import pairwise, takewhile
from pathlib import Path

import pytest

from tests.run.kiosk import SCHEMA, checked
from vsac.compiler.plan.names import names_in
from vsac.compiler.plan.planner import plan
from vsac.diagnostics import InputError
from vsac.project.specs import load_specs
from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.formats import display, shift

SPECS = Path(__file__).parents[2] / "specs"


def paths(block):
    """Each way through a block's branches."""
    for place, step in enumerate(block):
        if isinstance(step, ir.Branch):
            arms = (arm + block[place + 1 :] for arm in (step.then, step.otherwise))
            return [block[:place] + rest for arm in arms for rest in paths(arm)]
    return [block]


@pytest.mark.parametrize("app", ["tablebook", "bank", "shop"])
def test_every_path_guards_its_actions_and_ends_at_done(app):
    for spec in load_specs(SPECS / app):
        ways = paths(plan(spec.checked).steps)
        assert any(isinstance(step, ir.Commit) for way in ways for step in way)
        for way in ways:
            assert (type(way[-1]), way[-1].objective) == (ir.Guard, "Done")
            for before, step in pairwise(way):
                if isinstance(step, ir.Commit):
                    assert (type(before), before.objective) == (ir.Guard, step.action)
                if isinstance(step, ir.Guard):
                    assert not isinstance(before, ir.Act | ir.TapKeys | ir.Commit)


@pytest.mark.parametrize(
    ("other", "required"),
    [
        ("", [ir.Holds("R1", (("RestaurantInfo", "name"),))]),
        ('RestaurantInfo(name = "Sakura") -> Reserve', []),
    ],
)
def test_a_wrong_value_ends_a_run_before_a_search_unless_another_rule_may_hold(other, required):
    rules, schema = ((SPECS / "tablebook" / n).read_text() for n in ("reserve.vsa", "app.yaml"))
    steps = ir.walk(plan(checked(rules + other, schema)).steps)
    before = takewhile(lambda step: not isinstance(step, ir.TryEach), steps)
    assert [step.test for step in before if isinstance(step, ir.Require)] == required


@pytest.mark.parametrize("weekday", ["", "next Friday"])
def test_today_is_left_for_the_run_to_resolve(weekday):
    steps = plan(checked(f"Order(day > {weekday or 'today'} + 2) -> Buy\nBuy -> Done")).steps
    [fill] = [step for step in steps if isinstance(step, ir.Act)]
    assert fill.value == ir.Computed(ir.Today(weekday), "date", Decimal(3), "MMM d, yyyy")


@pytest.mark.parametrize(
    ("rules", "schema", "complaint"),
    [
        ('Order(coupon = "X") -> Buy\nBuy -> Done', SCHEMA, "Order.coupon has no read"),
        ("Result(ok = true) -> Done", SCHEMA, "no moves from the screen Form let a run see Result"),
        ("true -> Done", SCHEMA.partition("screens:")[0], "needs the app's screens"),
        (
            'Open(title = "A") -> Share\nShare -> Done',
            SCHEMA.replace("Share: {on: {id: detail},", "Share: {"),
            "no screen has the action Share",
        ),
        (
            "Order(count = 1) -> Buy\nBuy -> Done",
            SCHEMA.replace("tap: {id: buy}, ", ""),
            "Buy needs a trigger",
        ),
        (
            'Order(name = "Al") -> Buy\nBuy -> Done',
            SCHEMA.replace("{fill: {id: name}}", "{fill: {id: name}, with: $Order.size}"),
            "setting Order.name needs a value for Order.size",
        ),
        ("R1: Order(count = 1) -> Buy times 5000\nR1 -> Done", SCHEMA, "limited to 100 steps"),
        (
            "Order(tip < 9, free = true) -> Buy\nBuy -> Done\n"
            "Order(tip < 9, free = false) & not Buy -> Done",
            SCHEMA,
            "cannot plan R3: it would pass without trying every Order.tip for R1",
        ),
        (
            "Order(slot < 19:00, free = true) & Note(words = 1) -> Delete\nDelete -> Done\n"
            "Order(slot < 19:00) & no Note(words = 1) & not Delete -> Done",
            SCHEMA.replace("  Order:\n", "  Order:\n    keep: always\n").replace(
                "      Detail: {row", "      Form: back\n      Detail: {row"
            ),
            "cannot plan R3: it would pass without trying every Order.slot for R1",
        ),
    ],
)
def test_says_why_a_spec_cannot_be_planned(rules, schema, complaint):
    with pytest.raises(InputError) as caught:
        plan(checked(rules, schema))
    [problem] = caught.value.diagnostics
    assert problem.code == "unplannable"
    assert complaint in problem.message


@pytest.mark.parametrize(
    "setter",
    ["{choose: {id: $x}}", "{keypad: {id: $x}}", "{tap: {id: more}, until: {text: $x}}"],
)
def test_a_parameter_counts_wherever_a_step_uses_it(setter):
    schema = SCHEMA.replace("{up: {id: more}, down: {id: fewer}}", setter)
    assert ir.parameters(plan(checked("Order(count = 1) -> Buy\nBuy -> Done", schema))) == {"x"}


def test_plans_the_longest_run_allowed():
    steps = plan(checked("R1: Order(count = 1) -> Buy times 99\nR1 -> Done")).steps
    assert sum(isinstance(step, ir.Commit) for step in steps) == 99


@pytest.mark.parametrize(
    ("value", "format", "text"),
    [
        (Decimal("1250.5"), None, "1250.5"),
        (Decimal("1250.5"), "0,00", "1250,50"),
        (Decimal("100.0"), "0", "100"),
        (Decimal("0.125"), "0.00", "0.125"),
        (date(2026, 3, 4), "EEEE, d. MMMM yy", "Mittwoch, 4. März 26"),
        (date(2026, 3, 4), "MM/dd/yyyy", "03/04/2026"),
        (time(0, 5), "h:mm a", "12:05 AM"),
        (time(19, 0), None, "19:00"),
    ],
)
def test_display(value, format, text):
    assert display(value, format, names_in("de_DE")) == text


def test_a_time_does_not_wrap_past_midnight():
    assert shift(time(0, 0), Decimal(-60)) is None
