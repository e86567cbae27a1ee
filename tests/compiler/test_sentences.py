import pytest

from tests.support import compile_spec


@pytest.mark.parametrize(
    "line", ['answered: "pin 4821" = keep', "accepted: without $45", "tags: a"]
)
def test_the_record_of_a_story_is_no_sentence_of_a_rule(line):
    text = f'# {line}\nForm(payee = "Ada") -> Send\n# Then stop.\n# {line}\nSend -> Done'
    assert [rule.sentence for rule in compile_spec(text).rules] == ["", "Then stop."]
