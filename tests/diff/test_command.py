import json
import subprocess
from pathlib import Path

import pytest

from tests.support import vsac

APP = """app: bank
predicates:
  Transfer:
    variables:
      amount: {type: number, read: {id: amount}}
      pin: {type: text, secret: true}
actions:
  Send: {tap: {id: send}, requires: [Transfer.amount], confirm: true}
  Close: {tap: {id: close}}
given: {user: ada}
"""
RULES = "Transfer(amount <= 45) -> Send\nSend & Transfer(amount = 0) -> Done\n"
POLICY = "never Send when Transfer(amount = 13)\nnever Send when Transfer(amount > 900)\n"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("specs").mkdir()
    Path("specs/app.yaml").write_text(APP)
    Path("specs/pay.vsa").write_text(RULES)
    Path("specs/policy.vsa").write_text(POLICY)
    who = ["-c", "user.name=a", "-c", "user.email=a@example.com"]
    for command in (["init", "-q"], ["add", "."], [*who, "commit", "-qm", "First"]):
        subprocess.run(["git", *command], check=True)


def edit(name, old, new):
    path = Path("specs", name)
    path.unlink() if old is None else path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize("new", ["{}", "given most: number\n{}"])
def test_the_witness_replays_under_the_new_rules_only(new):
    Path("specs/new.vsa").write_text(
        new.format(RULES.replace("45", "$most" if "most" in new else "500"))
    )
    result = vsac("diff", "specs/pay.vsa", "specs/new.vsa", "--json")
    assert result.exit_code == 1
    Path("trace.jsonl").write_text("\n".join(map(json.dumps, json.loads(result.stdout)["witness"])))
    assert [vsac("replay", f"specs/{n}.vsa", "trace.jsonl").exit_code for n in ("new", "pay")] == [
        0,
        1,
    ]


def test_a_secret_beside_a_bad_byte_is_not_shown():
    Path("specs/new.vsa").write_bytes(b'Transfer(pin = "hunter2x\xeb") -> Done')
    said = vsac("diff", "specs/pay.vsa", "specs/new.vsa").output
    assert ("new.vsa:1:25" in said, "0xEB" in said, "hunter" in said) == (True, True, False), said


def test_a_secret_that_the_rules_spell_is_in_no_witness():
    for name, most in (("a", 45), ("b", 46)):
        Path(f"specs/{name}.vsa").write_text(RULES.replace("45", f'{most}, pin = "hunter2x"'))
    result = vsac("diff", "specs/a.vsa", "specs/b.vsa")
    assert "Send may now have amount = 46" in result.output
    assert "hunter" not in result.output.lower()


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        ("pay.vsa", "45", "46", "Send may now have amount = 46"),
        ("pay.vsa", None, None, "no longer checked"),
        ("policy.vsa", "13", "1300", "Send may now have amount = 13"),
        ("policy.vsa", "> 900", "> 901", "Send may now have amount = 901"),
        ("policy.vsa", None, None, "policy.vsa was removed"),
        ("app.yaml", "  Close: {tap: {id: close}}\n", "", "The action Close was removed"),
        ("app.yaml", "Close: {", "Close: {reversible: true, ", "Close is now reversible"),
        ("app.yaml", ", requires: [Transfer.amount]", "", "no longer requires Transfer.amount"),
        ("app.yaml", ", confirm: true", "", "no longer needs a person's yes"),
        ("app.yaml", "id: send", "id: other", "A selector of Send has changed"),
        ("app.yaml", "id: amount", "id: fee", "`read` of Transfer.amount has changed"),
        ("app.yaml", "user: ada", "user: root", "The default of $user has changed"),
        (
            "app.yaml",
            "actions:",
            "timeouts: {settle: 1s}\nactions:",
            "`timeouts.settle` is shorter",
        ),
        ("app.yaml", "actions:", "safe: [{id: wipe}]\nactions:", "`safe` has a new entry: {id: "),
    ],
)
def test_a_weaker_project_fails_and_says_why_in_the_summary(name, old, new, said, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.html")
    edit(name, old, new)
    result = vsac("diff", "--base", "HEAD")
    assert (result.exit_code, said in result.output) == (1, True), result.output
    assert said in Path("summary.html").read_text()


@pytest.mark.parametrize("ban", ["never Send when Transfer(amount > 800)", "never Close"])
def test_a_stricter_policy_passes(ban):
    Path("specs/policy.vsa").write_text(POLICY + ban)
    result = vsac("diff", "--base", "HEAD")
    assert (result.exit_code, "policy.vsa: stricter" in result.output) == (0, True), result.output


def test_a_policy_is_compared_where_a_trigger_has_a_parameter():
    edit("app.yaml", "actions:", "actions:\n  Pick: {tap: {text: $who}}")
    edit("policy.vsa", "> 900)", "> 901)\nnever Pick when Transfer(amount = 0)")
    edit("pay.vsa", "Transfer(amount <=", "given who: text\nTransfer(amount <=")
    assert "policy.vsa: different" in vsac("diff", "--base", "HEAD").output


def test_a_stricter_project_passes_and_the_index_is_left_alone():
    edit("pay.vsa", "45", "44")
    edit("app.yaml", "tap: {id: send}", "tap: [{id: send}, {id: again}]")
    Path("specs/more.vsa").write_text(RULES)
    index = Path(".git/index").read_bytes()
    result = vsac("diff", "--base", "HEAD", "specs", "--json")
    assert [each["relation"] for each in json.loads(result.stdout)] == ["new", "stricter"]
    assert (result.exit_code, Path(".git/index").read_bytes()) == (0, index)


@pytest.mark.parametrize(
    "arguments", [("--base", "nowhere"), ("--base", "HEAD", "typo"), ("a.vsa",)]
)
def test_what_cannot_be_compared_is_bad_input(arguments):
    assert vsac("diff", *arguments).exit_code == 2
