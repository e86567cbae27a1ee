"""What the Java printer refuses, and the shape of what it prints."""

import re

import pytest

from tests.android.wallet import RULES, SCHEMA
from tests.support import compile_spec
from vsac.diagnostics import InputError
from vsac.targets import emit
from vsac.targets.uiautomator.junit import junit_files, junit_test


def files(schema=SCHEMA, rules=RULES):
    return junit_files({"pay": compile_spec(rules, schema)})


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("read: {id: payee}", "read: {css: .payee}", "cannot match css: .payee"),
        ("Pay: {tap: {id: pay}", "Pay: {tap: {id: pay, within: {css: form}}", "cannot match css"),
        ("fill: {id: amount}", "fill: {web: {id: amount}}", "for other platforms"),
        ("Receipt: {on: {id: status}", "Receipt: {on: {web: {id: status}}", "for other platforms"),
        ("fill: {id: amount}", "hover: {id: amount}", "cannot `hover`"),
        ("com.example.app", "'com.example.app --user 1'", "not the name of an Android package"),
        ("android: {package", "ios: {bundle", "launch: {android"),
    ],
)
def test_what_android_cannot_do_is_a_compile_error(old, new, cause):
    assert old in SCHEMA
    with pytest.raises(InputError) as refusal:
        files(SCHEMA.replace(old, new))
    assert cause in refusal.value.diagnostics[0].message


def test_the_target_has_both_languages():
    paths = emit("uiautomator", {"pay": compile_spec(RULES, SCHEMA)})
    java, python = (
        "uiautomator/java/vsac/specs/wallet/PayTest.java",
        "uiautomator/python/test_pay.py",
    )
    assert {java, python} <= set(paths)


def test_what_is_only_for_the_web_is_left_out():
    popup = "popups: {Cookies: {on: {web: {css: .cookies}}, dismiss: {tap: {css: .ok}}}}"
    source = "".join(files(SCHEMA + popup).values())
    assert "Cookies" not in source


def test_a_rule_that_would_outgrow_a_method_is_a_compile_error(monkeypatch):
    monkeypatch.setattr("vsac.targets.java.classes.MOST_TOKENS", 500)
    assert files()
    many = ", ".join(f'"n{number}"' for number in range(250))
    rules = f"given who: text\n{RULES}".replace('= "Rowan"', f"in [$who, {many}]")
    with pytest.raises(InputError) as refusal:
        files(rules=rules)
    assert "too large for a Java class" in refusal.value.diagnostics[0].message


def test_two_specs_cannot_share_a_class():
    checked = compile_spec(RULES, SCHEMA)
    with pytest.raises(InputError) as refusal:
        junit_files({"pay_all": checked, "payAll": checked})
    assert refusal.value.diagnostics[0].code == "repeated-name"


def test_the_guard_stands_directly_before_the_tap_and_at_the_end():
    calls = re.findall(r'run\.(\w+)\("?([\w.]+)', files()["vsac/specs/wallet/PayTest.java"])
    at = calls.index(("commit", "Pay"))
    assert (calls[at - 2 : at], calls[-1]) == (
        [("read", "Form"), ("guard", "Pay")],
        ("guard", "Done"),
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [("= 25", "= 26"), ('"Rowan"', '"Ada"'), ("true: Paid", "true: Sent"), ("0.3s", "1s")],
)
def test_any_change_gives_a_new_fingerprint(old, new):
    def fingerprint(rules, schema):
        return junit_test("pay", compile_spec(rules, schema)).fingerprint

    changed = fingerprint(RULES.replace(old, new), SCHEMA.replace(old, new))
    assert changed != fingerprint(RULES, SCHEMA)
