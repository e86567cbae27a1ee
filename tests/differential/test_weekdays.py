"""`this`, `next` and `last` with a weekday, on each day of the week and in each target."""

from datetime import date, timedelta

import pytest

from tests.differential.targets import each_target
from tests.support import Run, compile_spec, monitor_of
from vsac.compiler.explain import explain
from vsac.compiler.syntax import format_program, parse
from vsac.diagnostics import InputError, Source

MONDAY = date(2026, 12, 28)
# For each day from Monday to Sunday, how many days away the named one is.
AWAY = {
    "this Tuesday": (1, 0, 6, 5, 4, 3, 2),
    "next Tuesday": (1, 7, 6, 5, 4, 3, 2),
    "last Tuesday": (-6, -7, -1, -2, -3, -4, -5),
    "next Monday + 1": (8, 7, 6, 5, 4, 3, 2),
    "THIS sunday - 2": (4, 3, 2, 1, 0, -1, -2),
}


@each_target
def test_a_rule_a_default_and_a_given_value_permit_that_day_alone(target, tmp_path):
    rules = "given when: date = {0}\nForm(day = {0}) -> Send\nForm(day = $when) -> Done"
    passed = compile_spec(rules.format("$when").replace(" = $when\n", "\n"))
    runs = []
    for text, away in AWAY.items():
        written = compile_spec(rules.format(text))
        for weekday, days in enumerate(away):
            today = MONDAY + timedelta(weekday)
            events = [
                {"permits": action, "expect": {"Form": {"day": str(today + timedelta(days + off))}}}
                for action in ("Send", "Done")
                for off in (-7, -1, 0, 1, 7)
            ]
            runs.append(Run(written, today, {}, events))
            runs.append(Run(passed, today, {"when": text}, events))
    verdicts = [[each["verdict"] for each in played] for played in target(runs, tmp_path)]
    assert verdicts == [["block", "block", "allow", "block", "block"] * 2] * 70


def test_a_screen_that_says_next_tuesday_is_unknown():
    monitor = monitor_of("Form(day = next Tuesday) -> Done")
    monitor.observe({"Form": {"day": "next Tuesday"}})
    [failure] = monitor.attempt("Done").failed
    assert (failure.expected, failure.observed) == ("2026-03-17", None)


@pytest.mark.parametrize("text", ["Tuesday", "next week", "next Tuesday + 9999999"])
def test_a_given_day_that_is_vague_or_out_of_range_is_an_error(text):
    with pytest.raises(InputError, match="needs a date value"):
        monitor_of("given when: date\nForm(day = $when) -> Done", given={"when": text})


@pytest.mark.parametrize(
    ("constraints", "can_hold"),
    [
        *((f"day = next Friday, day = today + {days}", 1 <= days <= 7) for days in range(9)),
        ("day = this Friday, day != next Friday", True),
        ("day = next Friday, day = 2026-03-20", True),
        ("day = next Friday, day = next Monday", False),
        ("day = last Friday, day >= today", False),
        ("day = this Friday, day != last Friday + 7", False),
        ("day in [last Monday, next Monday], day = today", False),
    ],
)
def test_a_contradiction_is_one_on_every_day_of_the_week(constraints, can_hold):
    try:
        codes = [each.code for each in compile_spec(f"Form({constraints}) -> Done").warnings]
    except InputError as error:
        codes = [each.code for each in error.diagnostics]
    assert codes == ([] if can_hold else ["contradiction"])


def test_the_words_are_still_names():
    text = "next: Form(day = NEXT  tuesday+1) -> last\nTuesday: last -> this\nthis & next -> Done\n"
    assert list(compile_spec(text).by_name) == ["next", "Tuesday", "R3"]
    printed = format_program(parse(Source("spec.vsa", text))[0])
    assert printed == text.replace("NEXT  tuesday+1", "next Tuesday + 1")


def test_the_explanation_says_which_day_is_meant():
    checked = compile_spec("Form(day >= this Friday, day < next Monday + 2) -> Done")
    assert explain(checked)["R1"] == (
        "The story is done when the form's day is no earlier than the first Friday from today on"
        " and day is before 2 days after the first Monday after today."
    )
