"""`vsac inspect` on saved screens."""

import json

import pytest

from tests.draft.dumps import box, button, field, save, text
from tests.support import vsac

SCHEMA = """\
app: purse
locale: en_US
predicates:
  Form:
    on: {id: form}
    variables:
      total: {type: number, currency: USD, read: {id: total}}
      misspelt: {type: text, read: {id: totl}}
      price: {type: number, read: {id: price}}
      foreign: {type: number, currency: USD, read: {id: foreign}}
      day: {type: date, read: {id: day}}
      cut: {type: number, read: {id: total, pattern: "Sum: (.+)"}}
      switch: {type: boolean, read: {id: total}}
      reported: {type: boolean}
      mine: {type: text, read: {text: $who}}
      word: {type: text, secret: true, read: {id: word}}
      wrong: {type: number, secret: true, read: {id: word}}
      echo: {type: text, read: {id: echo}}
      undeclared: {type: text, read: {id: pass}}
      near: {type: text, read: {text: swordfist}}
  Item:
    on: {id: form}
    rows: {id: item}
    variables: {price: {type: number, read: {id: price}}}
  Before: {on: {id: before}, keep: [{id: form}], variables: {name: {type: text, read: {id: name}}}}
  Away: {on: {id: away}, variables: {name: {type: text, read: {id: total}}}}
actions:
  Pay: {tap: {id: pay}}
  Other: {on: {id: away}, tap: {id: pay}}
screens:
  Form: {on: {id: form}}
"""
SCREEN = box(
    "form",
    text("total", "$1,250.50"),
    box("item", text("price", "1")),
    box("item", text("price", "2")),
    text("foreign", "5 €"),
    field("day", "Pick a day", hint="Pick a day"),
    field("word", "swordfish"),
    text("echo", "You chose swordfish"),
    field("pass", "hunter2", password=True),
    button("pay", "Pay", enabled="false"),
)


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inspect")
    (folder / "app.yaml").write_text(SCHEMA)
    screens = save(folder / "screens", SCREEN)
    return [vsac("inspect", folder, screens, *more).output for more in ([], ["--json"])]


def test_it_shows_the_screen_the_values_and_the_triggers(shown):
    found = json.loads(shown[1])
    assert found["screens"] == ["Form"]
    total = found["predicates"]["Form"]["variables"]["total"]
    assert (total["raw"], total["value"]) == (["$1,250.50"], "1250.50")
    assert [row["price"]["value"] for row in found["predicates"]["Item"]["rows"]] == ["1", "2"]
    assert '1250.50  (from "$1,250.50")' in shown[0]
    assert "Action Pay: tap {id: pay}, disabled\nAction Other: not here" in shown[0]


@pytest.mark.parametrize(
    ("name", "code", "why"),
    [
        ("Form.misspelt", "no-match", "nearest: {id: total}"),
        ("Form.price", "disagree", "2 elements match"),
        ("Form.foreign", "unreadable", "an amount of USD in en_US"),
        ("Form.day", "hint", "shows its hint"),
        ("Form.cut", "pattern", "the pattern"),
        ("Form.switch", "unreadable", "cannot be checked"),
        ("Form.reported", "no-read", "no `read`"),
        ("Form.mine", "no-match", "--given who"),
        ("Before.name", "kept", "is kept"),
        ("Away.name", "not-its-page", "nothing matches {id: away}"),
    ],
)
def test_it_says_why_a_variable_is_unknown(shown, name, code, why):
    predicate, variable = name.split(".")
    reading = json.loads(shown[1])["predicates"][predicate]["variables"][variable]
    assert (reading["value"], reading["unknown"]) == (None, code)
    assert why in reading["why"] and why in shown[0]


def test_secrets_are_masked_wherever_they_show(shown):
    assert not [each for each in ("swordfish", "hunter2") if each in "".join(shown)]
    assert json.loads(shown[1])["predicates"]["Form"]["variables"]["word"]["value"] == "•••"
