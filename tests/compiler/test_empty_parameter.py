import pytest

from tests.support import EVERYTHING, compile_spec, monitor_of
from vsac.diagnostics import InputError

RULES = 'given who: text = "{}"\nForm(payee = $who) -> Done'


def test_a_text_may_be_empty_only_if_its_default_is():
    monitor = monitor_of(RULES.format(""), given={"who": ""})
    assert [bool(monitor.permits("Done", {"Form": {"payee": each}})) for each in ("", "Ada")] == [
        True,
        False,
    ]
    with pytest.raises(InputError, match="not an empty one"):
        monitor_of(RULES.format("Ada"), given={"who": ""})


def test_a_trigger_cannot_rest_on_one():
    schema = EVERYTHING.replace("Send: {", "Send: {tap: {text: $who}, ")
    assert compile_spec(RULES.format("Ada"), schema).parameters
    with pytest.raises(InputError, match="cannot be empty"):
        compile_spec(RULES.format(""), schema)
