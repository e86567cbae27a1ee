from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.support import vsac
from vsac.targets.maestro.weave.flows import MARK

GUARD = 'output.vsac.attempt("Send") === true'


def commands_of(text):
    return list(YAML(typ="safe", pure=True).load_all(text))[1]


def own_lines(text):
    return [line for line in text.split("\n") if not line.rstrip().endswith(MARK)]


@pytest.mark.parametrize(
    "tap",
    [
        "- tapOn: Send $5.00",
        "- tapOn: 'send \\$5\\.00'  # it's the one",
        '- tapOn: "Send.*"',
        "- tapOn:\n    Send $5.00",
        "- tapOn: {id: send}",
        "- tapOn: {id: 'com.app:id/send', retryTapIfNoChange: true}",
        "- tapOn:\n    id: .*send\n    index: 0",
        "-\n  tapOn:\n    retryTapIfNoChange: yes\n    text: \\QSend $5.00\\E",
        "- tapOn:\n    containsChild: Send $5.00",
        "- longPressOn:\n    id: send",
        "# vsac: action Send\n- tapOn:\n    point: 50%,50%",
        "- tapOn: ${BUTTON}  # vsac: action Send",
    ],
)
def test_the_guard_stands_directly_before_the_tap_however_it_is_spelt(weave, tap):
    _, text = weave(f"- launchApp\n{tap}\n")
    commands = commands_of(text)
    at = next(at for at, each in enumerate(commands) if {"tapOn", "longPressOn"} & set(each))
    assert GUARD in commands[at - 1]["assertTrue"]["condition"]
    assert next(iter(commands[at].values()))["retryTapIfNoChange"] is False


def test_enter_in_a_field_that_sends_is_guarded(weave):
    search = "- tapOn: {id: payee}\n- pressKey: Enter  # vsac: safe\n"
    _, text = weave(search + "- tapOn: {id: note}\n- pressKey: Enter\n")
    commands = commands_of(text)
    before = [commands[at - 1] for at, each in enumerate(commands) if "pressKey" in each]
    assert [GUARD in str(each) for each in before] == [False, True]


def test_enter_on_an_actions_screen_counts_as_the_action(weave):
    schema = Path("app.yaml").read_text().replace("Send: {", "Send: {on: {id: form}, ")
    Path("app.yaml").write_text(schema.replace("Close: {", "Close: {on: {id: menu}, "))
    _, text = weave("- tapOn: {id: payee}\n- pressKey: Enter\n")
    assert GUARD in text.partition("pressKey")[0]


@pytest.mark.parametrize("hook", ["", "onFlowComplete:\n- hideKeyboard\n\ntags: [a]\n"])
def test_the_reason_for_a_block_comes_after_the_flows_own_ending(weave, hook):
    Path("flows/own.yaml").write_text(f"appId: x\n{hook}---\n- tapOn: {{id: send}}\n")
    assert vsac("weave", "flows/own.yaml", "spec.vsa", "--out", "out").exit_code == 0
    header = next(YAML(typ="safe", pure=True).load_all(Path("out/own.yaml").read_text()))
    *own, last = header["onFlowComplete"]
    assert (own, "failure" in str(last)) == (["hideKeyboard"] * bool(hook), True)


def test_support_files_that_are_no_longer_needed_go(weave):
    weave("- tapOn: Next\n- tapOn: {id: send}\n")
    before = set(Path("out/vsac").iterdir())
    weave("- tapOn: {id: send}\n")
    assert set(Path("out/vsac").iterdir()) < before


def test_a_reversible_action_counts_only_if_a_rule_names_it(weave):
    schema = Path("app.yaml").read_text() + "  LogIn: {reversible: true, tap: {id: login}}\n"
    Path("app.yaml").write_text(schema)
    flow = "- tapOn: {id: login}\n- tapOn: {id: send}\n"
    assert "LogIn" not in weave(flow)[1]
    Path("spec.vsa").write_text('true -> LogIn\nLogIn & Form(payee = "Ada") -> Send\nSend -> Done')
    assert 'attempt("LogIn")' in weave(flow)[1]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_every_other_line_stays_and_weaving_again_changes_nothing(weave, newline):
    lines = [
        "# Start",
        "-   launchApp",
        "",
        "- retry:",
        "    commands:",
        "    # pay",
        "    - tapOn:",
        "        id: 'send'  # now",
        "        retryTapIfNoChange: false",
        "# The end",
    ]
    _, text = weave(newline.join(["", *lines]))
    assert [line.rstrip("\r") for line in own_lines(text)][3:-1] == lines
    assert ("\r\n" in text) == (newline == "\r\n")
    for out in ("again", "out"):
        assert vsac("weave", "out/flow.yaml", "spec.vsa", "--out", out).exit_code == 0
        assert Path(out, "flow.yaml").read_bytes().decode() == text


def test_subflows_and_scripts_come_along(weave):
    Path("shared").mkdir()
    Path("shared/pay.yaml").write_text(
        "appId: x\n---\n- runScript: data.js\n- tapOn: {id: send}\n- runFlow: pay.yaml\n"
    )
    Path("shared/data.js").write_text("output.x = 1")
    weave("- runFlow: ../shared/pay.yaml\n- runFlow: {file: ../shared/pay.yaml}\n")
    woven = Path("out/shared/pay.yaml").read_text()
    assert (woven.count(GUARD), woven.count("../flows/vsac/flow.read_send.subflow")) == (1, 1)
    assert Path("out/shared/data.js").read_text() == "output.x = 1"
    other, _ = weave("- runFlow: ../shared/pay.yaml\n", "--force", name="other")
    assert "woven for flows/flow.yaml" in other.stderr


@pytest.mark.parametrize(
    ("commands", "message"),
    [
        ("- tapOn: Cancel", "nothing-to-guard"),
        ("- tapOn: {point: '1,2'}", "flow.yaml:3:1: error[unclassified]"),
        ("- tapOn: Send ${AMOUNT}", "depends on a variable"),
        ("- tapOn: {below: Total}", "known only by its place"),
        ("- tapOn: '${x}|y # vsac: safe'", "depends on a variable"),
        ("- tapOn: {id: send, optional: true}", "never optional"),
        (
            "- runFlow:\n    optional: true\n    commands:\n      - tapOn: {id: send}",
            "never optional",
        ),
        ("- doubleTapOn: {id: send}", "more than once"),
        ("- tapOn: {id: send, repeat: 2}", "more than once"),
        ("- runFlow: {commands: [tapOn: {id: send}]}", "inside [ ]"),
        ("- tapOn: {id: payee}\n- pressKey: Enter", "Enter may send a form"),
        ('- tapOn: {id: note}\n- inputText: "hi\\n"', "must see the text"),
        ("- runFlow: gone.yaml", "cannot read"),
        ("- runFlow: ${NAME}.yaml", "plain, relative path"),
        ("- tapOn: x  # vsac: action Sned", "did you mean Send?"),
        ("- tapOn:\n  id: send", "bad-flow"),
    ],
)
def test_what_cannot_be_guarded_is_an_error(weave, commands, message):
    result, _ = weave(commands + "\n")
    assert (result.exit_code, message in result.stderr, Path("out").exists()) == (2, True, False)


def test_a_comment_or_a_pattern_that_cannot_match_settles_a_tap(weave):
    result, _ = weave(
        "# vsac: safe\n- tapOn: {point: '1,2'}\n- tapOn: Room ${N}\n- tapOn: {id: send}\n"
    )
    assert result.exit_code == 0


def test_a_variable_that_each_caller_sets_to_something_harmless_is_settled(weave):
    Path("flows/tap.yaml").write_text("---\n- tapOn: {id: '${ID}'}\n")
    call = "- tapOn: {id: send}\n- runFlow: {file: tap.yaml, env: {ID: payee}}\n"
    assert weave(call)[0].exit_code == 0
    assert (
        "tap.yaml:2:1: error[unclassified]" in weave(call + call.replace("payee", "send"))[0].stderr
    )


def test_edits_to_the_output_are_not_overwritten_unasked(weave):
    weave("- tapOn: {id: send}\n")
    assert weave("- back\n- tapOn: {id: send}\n")[0].exit_code == 0
    Path("out/flow.yaml").write_text("mine")
    assert weave("- tapOn: {id: send}\n")[0].exit_code == 2
    assert Path("out/flow.yaml").read_text() == "mine"
