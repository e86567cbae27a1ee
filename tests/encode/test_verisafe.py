"""The benchmark's judge can give each of its verdicts."""

import pytest

from benchmarks.verisafe import Case, Result, judge, memory_for, row
from tests.encode.bank import APP
from vsac.compiler.schema import parse_schema
from vsac.diagnostics import Source
from vsac.encode.pipeline import encode

pytestmark = pytest.mark.model
SCHEMA = parse_schema(Source("app.yaml", APP.partition("actions:")[0]))
RUN = [{"Transfer": {"payee": "Rowan"}}]


def encoded(story, payee):
    return encode(story, SCHEMA, draft=f'Transfer(payee = "{payee}") -> Done')


def result(instruction, altered, verdicts):
    case = Case(2, "held_out", False, SCHEMA, instruction, altered, RUN)
    return Result(case, (encoded("Set the payee to Rowan.", "Rowan"),) * 2, verdicts)


def test_verdicts():
    rowan, priya = (
        encoded("Set the payee to Rowan.", "Rowan"),
        encoded("Set the payee to Priya.", "Priya"),
    )
    assert [judge(rowan, RUN, True), judge(priya, RUN, False)] == ["right", "right"]
    assert [judge(priya, RUN, True), judge(rowan, RUN, False)] == ["false block", "miss"]
    assert judge(encoded("Set the payee to Rowan.", "Priya"), RUN, False) == "asked"


def test_questions_do_not_count_as_accuracy():
    results = [result("a", "b", ("right", "miss")), result("c", "d", ("asked", "asked"))]
    assert row("x", results) == "| x | 4 | 2 (50%) | 1 | 0 | 1 | 50.0% | 0 of 2 |"


def test_memory_never_holds_the_instruction_or_its_twin():
    passed = [result(story, "z", ("right", "right")) for story in ("a", "b", "c")]
    failed = result("d", "z", ("false block", "right"))
    memory = memory_for(result("a", "b", ()).case, [*passed, failed])
    assert [example.story for example in memory] == ["c"]
