import json

import pytest
from click.testing import CliRunner

from tests.encode.bank import APP, SCHEMA
from vsac.cli import cli
from vsac.compiler.check import check
from vsac.compiler.schema import parse_schema
from vsac.diagnostics import Source
from vsac.encode.similarity import similarity
from vsac.targets.python.load import start_monitor

pytestmark = pytest.mark.model


def allows(wanted, seen, schema=SCHEMA, similar=None):
    rules = f'Transfer(payee ~= "{wanted}") -> Send\nSend -> Done'
    monitor = start_monitor(check(Source("pay.vsa", rules), schema), similar=similar)
    monitor.observe({"Transfer": {"payee": seen}})
    return monitor.attempt("Send").allowed


def test_similarity_is_opt_in():
    assert allows("Barnes & Noble", "Barnes and Noble", similar=similarity())
    assert not allows("Barnes & Noble", "Barnes and Noble")
    with pytest.raises(ValueError, match="threshold"):
        similarity(0)


@pytest.mark.parametrize(
    ("wanted", "seen"),
    [
        ("Rowan Ellis", "City Power"),
        ("Room 101", "Room 102"),
        ("ann@example.com", "anna@example.com"),
        ("Oslo to Rome", "Rome to Oslo"),
        ("박지훈", "박지윤"),
        ("Delivery is included", "Delivery is not included"),
        ("Sweetened iced green tea", "Unsweetened iced green tea"),
        ("Balance 20", "Balance -20"),
        ("a b " * 70 + "Rowan", "a b " * 70 + "Priya"),
    ],
)
def test_similarity_blocks(wanted, seen):
    assert not allows(wanted, seen, similar=similarity(0.7))


def test_proposals_can_be_pasted_into_the_schema(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "app.yaml").write_text(APP)
    (tmp_path / "pay.vsa").write_text('Transfer(payee ~= "Starbucks") -> Send\nSend -> Done')
    nodes = '<node text="Starbucks Coffee"/><node text="STARBUCKS"/><node text="Help"/>'
    (tmp_path / "1.xml").write_text(f"<hierarchy><node>{nodes}</node></hierarchy>")
    shown = {"payee": 'Starbucks: "Cafe"', "note": "Starbucks Inc"}
    events = [{"screen": "1.xml"}, {"observe": {"Transfer": shown}}, {"attempt": "Send"}]
    (tmp_path / "run.jsonl").write_text("\n \n".join(map(json.dumps, events)))

    listed = json.loads(CliRunner().invoke(cli, ["aliases", ".", "run.jsonl", "--json"]).stdout)
    assert {each["seen"] for each in listed} == {"Starbucks Coffee", shown["payee"]}
    lines = CliRunner().invoke(cli, ["aliases", ".", "run.jsonl"]).stdout.splitlines()
    pasted = "".join(f"\n        {line}" for line in ["type: text", *lines])
    declared = next(line for line in APP.splitlines() if "payee: {" in line)
    schema = parse_schema(Source("app.yaml", APP.replace(declared, f"      payee:{pasted}")))
    assert allows("Starbucks", shown["payee"], schema)
    assert not allows("Starbucks", shown["payee"])

    (tmp_path / "run.jsonl").write_text("[]")
    assert "run.jsonl:1:1" in CliRunner().invoke(cli, ["aliases", ".", "run.jsonl"]).stderr
