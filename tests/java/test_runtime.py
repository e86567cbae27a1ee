"""The Java monitor against the Python one, on what the random specs do not reach."""

import json
import random
from xml.etree.ElementTree import tostring

import pytest

from tests.java.replay import play_on_jvm
from tests.javascript.test_values import HOSTILE, damaged, shown_in
from tests.standin.views import hierarchy, keyboard, view, window
from tests.support import EVERYTHING, TODAY, Run, compile_spec
from vsac.project.traces import play
from vsac.runtime.python.values import to_json
from vsac.targets.python.load import start_monitor

pytestmark = [pytest.mark.jvm, pytest.mark.xdist_group("java runtime")]

LOCALES = [None, "en_US", "de_CH", "fr_FR", "ja_JP", "ar_EG", "tr_TR"]
VARIABLES = {
    **{kind: {"type": kind} for kind in ("text", "number", "date", "time", "duration", "set")},
    "code": {"type": "text", "exact": True, "ignore": "-😀", "placeholder": "Yes"},
    "dollars": {"type": "number", "currency": "USD"},
    "past": {"type": "date", "prefer": "past"},
    "clock": {"type": "time", "clock": 24},
    "flag": {"type": "boolean", "words": {"true": "Yes", "false": "İ"}},
    "days": {"type": "set", "values": ["Mon", "Tue"]},
}
PATTERNS = [r"(\d+) items", r"^(.)", r"#([\w&-]+)$", r"(a)|b", r"(x*)", r"(\d*?)", r"(|a)"]
BOX = (0, 0, 10, 10)
NASTY = [
    "\\u000a",
    "\\\\u0022",
    '\\"',
    "*/",
    "\\é",
    "\n",
    "\r",
    "\u2028",
    "\x00",
    "😀",
    "%s $1",
    "|;~",
]


def schema_for(variables, **more):
    predicates = {"P": {"variables": variables}}
    return json.dumps({"app": "a", "predicates": predicates, **more}, ensure_ascii=False)


def dump(*children):
    return tostring(hierarchy(*children), "unicode")


def reading(locale):
    chance = random.Random(str(locale))
    texts = [text for _ in range(8) for text in shown_in(locale or "en_GB", chance)]
    texts += [damaged(text, chance) for text in texts] + HOSTILE
    schema = schema_for(VARIABLES, **({"locale": locale} if locale else {}))
    asking = [{"value": f"P.{name}"} for name in VARIABLES]
    events = [
        e for text in texts for e in ({"observe": {"P": dict.fromkeys(VARIABLES, text)}}, *asking)
    ]
    return Run(compile_spec('P(text = "x") -> Done', schema), TODAY, {}, events)


def folding():
    letters = [chr(code) for code in range(0x11000) if chr(code).casefold() != chr(code)]
    checked = compile_spec(
        "P(one = P.other) -> Done", schema_for({"one": {"type": "text"}, "other": {"type": "text"}})
    )
    updates = [{"P": {"one": letter, "other": letter.casefold()}} for letter in letters]
    return Run(checked, TODAY, {}, [{"permits": "Done", "expect": each} for each in updates])


def patterns():
    variables = {
        f"v{at}": {"type": "text", "read": {"id": "x", "pattern": pattern}}
        for at, pattern in enumerate(PATTERNS)
    }
    texts = ["2 items", "2 items of 3 items", "😀 #a&b-c", "b", "ab", "", "x" * 501, "٣ items", "7"]
    screens = [{"screen": dump(view("TextView", BOX, id="x", text=text))} for text in texts]
    events = [e for screen in screens for e in (screen, *({"value": f"P.{v}"} for v in variables))]
    return Run(compile_spec('P(v0 = "x") -> Done', schema_for(variables)), TODAY, {}, events)


def literals():
    """Text that could end a comment or a string, and more of it than a class file takes whole."""
    long, many = "é" * 40_000, [f"n{number} |" for number in range(9000)]
    choices = json.dumps([*(f"a{each}b" for each in NASTY), long, *many], ensure_ascii=False)
    rules = f"""
        # {" ".join(each for each in NASTY if each.isprintable())} \\
        R_1: P(text in {choices}, number in {list(range(8950, 9000))}) -> Done
        R1: P(code = "\\\\u000a*/") -> Done"""
    texts = [*(f"a{each}b" for each in NASTY), long, long[1:], many[-1], "n9000 |"]
    updates = [{"text": text, "number": 8999} for text in texts] + [{"code": "\\u000a*/"}]
    events = [{"permits": "Done", "expect": {"P": each}} for each in updates]
    return Run(compile_spec(rules, schema_for(VARIABLES)), TODAY, {}, events)


def rows():
    """Rows with wrappers inside them, and a keyboard that hides some."""
    row = {"within": {"id": "list"}, "has": {"id": "title"}}
    tasks = {"rows": row, "variables": {"title": {"type": "text", "read": {"id": "title"}}}}
    schema = json.dumps({"app": "a", "predicates": {"Task": tasks}})

    def listed(*titles):
        cells = [view("TextView", BOX, id="title", text=title) for title in titles]
        wrapped = [window(window(cell)) for cell in cells]
        return window(view("ListView", BOX, window(*wrapped), id="list"))

    screens = [[listed("A")], [listed("A", "B")], [listed("A", "C"), keyboard(5)], [listed(*"ABC")]]
    events = [e for each in screens for e in ({"screen": dump(*each)}, {"permits": "Done"})]
    return Run(
        compile_spec("count(Task()) >= 2 & Task(position = 1) -> Done", schema), TODAY, {}, events
    )


TWINS = {"folding": folding, "patterns": patterns, "literals": literals, "rows": rows}
MISTAKES = [
    ({}, "the parameter who needs a value"),
    ({"who": " "}, "the parameter who needs a text value, not an empty one"),
    ({"who": "A", "limit": "much"}, 'the parameter limit needs a number value, not "much"'),
    ({"who": "A", "limt": "5"}, "the spec has no parameter limt"),
]
BAD_EVENTS = [
    ({"observe": {"Form": {"amount": 1}, "Nope": {}}}, "declares no predicate Nope"),
    ({"observe": {"Form": {"amount": 1, "nope": 1}}}, "declares no variable Form.nope"),
    ({"list": {"Form": []}}, "is not a list"),
    ({"screen": "<hierarchy><node"}, "bad XML"),
    ({"screen": '<!DOCTYPE h [<!ENTITY e "x">]><hierarchy text="&e;"/>'}, "not a UI Automator"),
]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    runs = {locale: reading(locale) for locale in LOCALES} | {
        name: make() for name, make in TWINS.items()
    }
    rules = "given who: text, limit: number = 1\nForm(amount = $limit, code != $who) -> Done"
    checked = compile_spec(rules, EVERYTHING)
    runs |= {cause: Run(checked, TODAY, given, []) for given, cause in MISTAKES}
    events = [*(event for event, _ in BAD_EVENTS), {"value": "Form.amount"}]
    runs["bad events"] = Run(checked, TODAY, {"who": "A"}, events)
    answers = play_on_jvm(list(runs.values()), tmp_path_factory.mktemp("runtime"))
    return {name: (runs[name], each) for name, each in zip(runs, answers, strict=True)}


@pytest.mark.parametrize("name", [*LOCALES, *TWINS])
def test_it_answers_as_python_does(name, played):
    run, answers = played[name]
    monitor, distinct = start_monitor(run.checked, {}, today=TODAY), set()
    for at, (event, answer) in enumerate(zip(run.events, answers, strict=True)):
        if "value" in event:
            wanted = to_json(monitor.value(event["value"]))
        else:
            answer, wanted = answer["message"], play(monitor, event).message
        assert answer == wanted, str(run.events[max(0, at - len(VARIABLES)) : at + 1])[:2000]
        distinct.add(str(wanted))
    assert len(distinct) > 1


def test_nested_matches_are_one_row_and_a_keyboard_leaves_a_list_open(played):
    verdicts = [answer["verdict"] for answer in played["rows"][1][1::2]]
    assert verdicts == ["block", "allow", "block", "allow"]


@pytest.mark.parametrize("cause", [cause for _, cause in MISTAKES])
def test_a_bad_parameter_is_a_mistake(cause, played):
    assert played[cause][1] == cause


def test_a_bad_event_is_named_and_changes_nothing(played):
    *refusals, amount = played["bad events"][1]
    for refusal, (_, cause) in zip(refusals, BAD_EVENTS, strict=True):
        assert cause in refusal["error"]
    assert amount is None
