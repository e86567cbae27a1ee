import json

import pytest

from tests.support import vsac

SCHEMA = """
app: pay
locale: en_US
predicates:
  Form:
    on: {id: form}
    keep: [{id: dialog}]
    variables:
      payee: {type: text, read: {id: payee}}
  Receipt:
    variables:
      status: {type: text, read: {id: status}}
timeouts: {screen: 1s, outcome: 1s, settle: 0.1s}
safe: [{text: Done}]
actions:
  Send: {tap: [{id: send}, {text: Send $5.00}], key: {id: note}, clears: [Receipt]}
  Wipe: {on: {id: dialog}, tap: {text: [OK, Done]}}
  Erase: {on: {id: dialog}, tap: {id: erase}}
  Close: {tap: [{text: Confirm, within: {id: sheet}}, {text: Confirm, within: {id: menu}}]}
"""
RULES = """
given payee: text = "Ada"
R1: Form(payee = $payee) -> Send
R2: Send & Receipt(status = "Sent") -> Done
"""


@pytest.fixture
def weave(tmp_path, monkeypatch):
    """Weaves commands as the flow NAME.yaml. Gives the result, and the woven text if any."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "app.yaml").write_text(SCHEMA)
    (tmp_path / "spec.vsa").write_text(RULES)
    (tmp_path / "flows").mkdir()

    def run(commands, *options, name="flow"):
        (tmp_path / f"flows/{name}.yaml").write_bytes(f"appId: {name}\n---\n{commands}".encode())
        result = vsac("weave", f"flows/{name}.yaml", "spec.vsa", "--out", "out", "--json", *options)
        path = tmp_path / json.loads(result.stdout)[0]["path"] if result.exit_code == 0 else None
        return result, path and path.read_bytes().decode()

    return run
