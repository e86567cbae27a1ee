import json
import re

import pytest

from tests.support import schema_of
from vsac.compiler.schema.patterns import PatternError, translate
from vsac.diagnostics import InputError
from vsac.project.specs import load_schema

VALUES = "app: a\npredicates:\n  P:\n    variables:\n      v: {type: enum, values: [%s]}\n"
VERISAFE = {
    "Task": {
        "description": "A task 🙂",
        "key_arg_name": "title",
        "variables": [
            {"name": "title", "type": "Text"},
            {"name": "3d view", "type": "Enum", "enum_values": ["On", "Off"], "is_key": False},
        ],
    }
}


def test_scalars_stay_as_typed():
    schema = schema_of(VALUES % "On, No, 19:00, 007, 1e3, null, “Curly”")
    values = schema.predicates["P"].variables["v"].values
    assert values == ("On", "No", "19:00", "007", "1e3", "null", "Curly")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(tmp_path, encoding):
    (tmp_path / "app.yaml").write_bytes((VALUES % "Zoë").replace("\n", "\r\n").encode(encoding))
    assert load_schema(tmp_path / "app.yaml").predicates["P"].variables["v"].values == ("Zoë",)


def test_no_break_spaces_from_a_web_page():
    text = (VALUES % "x").replace("\n  ", "\n\xa0\xa0").replace("v: ", "v:\xa0")
    assert schema_of(text).predicates["P"].variables["v"].values == ("x",)


def test_a_code_page_is_not_guessed(tmp_path):
    (tmp_path / "app.yaml").write_bytes((VALUES % "Zoë").encode("cp1252"))
    with pytest.raises(InputError, match=r"app\.yaml:5:\d+: .*0xEB.*save the file as UTF-8"):
        load_schema(tmp_path / "app.yaml")


def test_extending_a_verisafe_schema(tmp_path):
    (tmp_path / "Tasks.json").write_text(json.dumps(VERISAFE, indent="\t"))
    (tmp_path / "app.yaml").write_text(
        "extends: Tasks.json\n"
        "predicates: {Task: {variables: {title: {read: {id: name}}}}}\n"
        "actions: {Delete: {row: Task}}\n"
    )
    schema = load_schema(tmp_path / "app.yaml")
    task = schema.predicates["Task"]
    assert (schema.app, task.key, task.description) == ("Tasks", ("title",), "A task 🙂")
    assert (task.variables["title"].type, task.variables["title"].read.selector.id) == (
        "text",
        "name",
    )
    assert task.variables["3d view"].values == ("On", "Off")


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60)),
        "a: &a " + "x" * 100_000 + "\nb: [" + "*a, " * 10 + "]",
        "a: " + "[" * 200,
        "#" * 1_000_001,
    ],
    ids=["wide aliases", "deep aliases", "long aliases", "nesting", "size"],
)
def test_limits(text):
    with pytest.raises(InputError, match="limit"):
        schema_of(text)


def test_reading_stops_after_many_errors_and_still_suggests_among_many_names():
    variables = "".join(f"      size{n}: {{type: text}}\n" for n in range(200))
    actions = "".join(f"  A{n}: {{requires: [P.sise{n}]}}\n" for n in range(200))
    with pytest.raises(InputError) as caught:
        schema_of(f"app: a\npredicates:\n  P:\n    variables:\n{variables}actions:\n{actions}")
    assert len(caught.value.diagnostics) == 100
    assert caught.value.diagnostics[-1].message.endswith("did you mean P.size99?")


@pytest.mark.parametrize("selector", ["css: #pay", "id: #pay", "text: []", "text: [Pay, '']"])
def test_a_trigger_that_could_match_nothing_is_refused_on_its_line(selector):
    with pytest.raises(InputError, match=r"app\.yaml:5:\d+: error\[empty-selector\]"):
        schema_of(f"app: a\nactions:\n  Pay:\n    tap:\n      {selector}\n\nlocale: en_US\n")


@pytest.mark.parametrize(
    ("pattern", "text", "value"),
    [
        (r"(\d+) items?", "12 items", "12"),
        (r"(\d+)", "١٢", None),
        (r"^Total: (.+)$", "Total: $5", "$5"),
        (r"\(([A-Z]{3})\)", "Anvik (ANV)", "ANV"),
        (r"(\d+)\.(\d+)\.(\d+)\.(\d+)", "1.2.3.4", "1"),
        (r"([\w&\-]+)\s(?:left|to go)", "a&b-c left", "a&b-c"),
        (r"(\d{1,3}(?:,\d{3})*(?:\.\d+)?)", "now 1,250.50", "1,250.50"),
    ],
)
def test_patterns(pattern, text, value):
    match = re.search(translate(pattern), text)
    assert (match and match[1]) == value


@pytest.mark.parametrize(
    "pattern",
    [
        "no group",
        "(a*)*",
        "(a|aa)+",
        "(.*)a.*a.*b",
        "(a?)" + "a?" * 30,
        r"(\bx)",
        "(?i)(x)",
        "(?=a)(a)",
        r"(a)\1",
        "(a",
        "a)",
        "([a)",
        "(a++)",
        "([z-a])",
    ],
)
def test_patterns_that_differ_between_targets_or_backtrack_are_refused(pattern):
    with pytest.raises(PatternError):
        translate(pattern)
