"""What the commands print about bad input goes to CI logs, so it spells no secret."""

from pathlib import Path

import pytest

from tests.support import vsac

SCHEMA = """\
app: till
predicates:
  Card:
    variables:
      password: {type: text, secret: true}
      code: {type: number, secret: true}
      amount: {type: number}
actions: {Pay: {}}
"""
DONE = "\nPay & Card(amount = 0) -> Done\n"


@pytest.fixture(autouse=True)
def app(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    Path("app.yaml").write_text(SCHEMA)


def printed(*arguments, status=2):
    result = vsac(*arguments)
    assert result.exit_code == status, result.output
    assert "hunt" not in result.output and "4711" not in result.output
    return result.output


@pytest.mark.parametrize(
    "rule",
    [
        'Card(password = "hunter2", password = "hunter3") -> Pay',
        "Card(code = 04711,\n  code = 04712) -> Pay",
        'Card(pasword = "hunter2") -> Pay',
        "Card(password = hunter2) -> Pay",
        "Card(password = 'hunter2') -> Pay",
        'Card(password = "a, amount = 4711 & hunter2) -> Pay',
        "Card(password “hunter2”) -> Pay",
        'Card(password "hunter2 is much longer than what a message quotes") -> Pay',
        'Card("hunter2" = password) -> Pay',
        "Card(code = 1,4711) -> Pay",
        'Card(password in ["a", "hunter2"], amount = "x") -> Pay',
        'Card(password = "hunter2") -> Pya  # Pay with hunter2.',
        'given word: text = "hunter2", n: nmber\nCard(password = $word) -> Pay',
        "given word: text = 4711\nCard(password = $word) -> Pay",
    ],
)
def test_a_bad_rule_is_shown_less_its_secrets(rule):
    Path("pay.vsa").write_text(rule + DONE, "utf-8")
    assert "•" in printed("check", ".")
    printed("check", ".", "--json")


def test_the_rest_of_the_line_stays_and_so_does_the_underline():
    Path("pay.vsa").write_text('R1: Card(password = "hunter2", amount = "5") -> Pay' + DONE)
    Path("policy.vsa").write_text("never Pay when Card(code = 4711, amont > 7)")
    output = printed("build", ".")
    assert 'but "5" has the type text\n 1 | R1: Card(password = •••••••••, amount = "5")' in output
    assert f"Card(code = ••••, amont > 7)\n   | {' ' * 33}^^^^^\n" in output


def test_warnings_stories_traces_and_diffs():
    spec = Path("pay.vsa")
    spec.write_text('# story: Pay with hunter2.\n\nCard(password="hunter2") -> Pay\nPay -> Done\n')
    Path("trace.jsonl").write_text('{"observe": {"Card": {"password": "hunter2"}}')
    assert "trace.jsonl:1:" in printed("replay", spec, "trace.jsonl")
    assert "not shown" in printed("fmt", "--check", ".", status=1)
    printed("build", ".", status=0)
    spec.write_text(spec.read_text().replace('"hunter2"', '"hunter3"'))
    assert "not shown" in printed("build", ".", "--check", status=1)
    Path("pay.story").write_text("Pay with hunter4.")
    assert "changed-story" in printed("check", ".")
    spec.write_text('Card(password "hunter2") -> Pay')
    assert "syntax" in printed("fmt", ".")
