import json

import jsonschema
import pytest
from ruamel.yaml import YAML

from tests.support import ROOT, schema_of, vsac
from vsac.compiler.schema import shapes
from vsac.compiler.value_types import TYPES
from vsac.diagnostics import InputError

FORM = """
app: a
predicates:
  P: {on: {id: p}, variables: {n: {type: number, read: {id: n, from: content-desc}}}}
  Row: {rows: {id: row}}
screens:
  S: {on: {id: p}, %s}
"""


def as_in_an_editor(text):
    # Through JSON, as an editor's keys are always strings.
    return json.loads(json.dumps(YAML(typ="safe", pure=True).load(text), default=str))


def test_the_json_schema_takes_every_app_and_refuses_a_misspelt_key():
    schema = json.loads(vsac("schema").stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    for path in [*ROOT.glob("specs/**/app.yaml"), *ROOT.glob("benchmarks/**/app.yaml")]:
        app = as_in_an_editor(path)
        assert [error.message for error in validator.iter_errors(app)] == [], path
    assert not validator.is_valid({"actions": {"Pay": {"tap": {"txt": "Pay"}}}})


def test_each_option_of_a_type_has_a_shape():
    options = {option for each in TYPES.values() for option in each.options}
    assert set(shapes.keys(shapes.Variable)) - set(shapes.keys(shapes.AnyVariable)) == options


@pytest.mark.parametrize(
    ("entry", "valid"),
    [
        ("set: {P.n: {keypad: {id: pad}, clear: [{tap: {id: c}}]}}", True),
        ("set: {P.n: {keypad: {id: pad}, clear: {id: c}}}", False),
        ("set: {P.n: {choose: {id: c}, open: {tap: {id: o}}}}", True),
        ("set: {P.n: {choose: {id: c}, open: {id: o}}}", False),
        ("set: {P.n: {steps: {fill: {id: n}}}}", False),
        ("moves: {S: [{row: Row, tap: {id: open}}, back]}", True),
    ],
)
def test_an_editor_and_the_loader_agree_on_setters_and_moves(entry, valid):
    validator = jsonschema.Draft202012Validator(json.loads(vsac("schema").stdout))
    assert validator.is_valid(as_in_an_editor(FORM % entry)) is valid
    if valid:
        assert schema_of(FORM % entry).navigation.screens
    else:
        with pytest.raises(InputError):
            schema_of(FORM % entry)
