"""The generated pytest files, run by pytest itself where vsac cannot be imported."""

import ast
import os
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.android.wallet import RULES, SCHEMA, payments, wallet, write_specs
from tests.standin.phone import Dropped
from tests.support import ROOT, compile_spec, vsac
from vsac.diagnostics import InputError
from vsac.targets.uiautomator.python import emit_python

AWKWARD = '"""\\ {{ x }} ${y} \' # type: ignore'
SPECS = {
    "pay": RULES,
    "pay_given": "given payee: text\n" + RULES.replace('"Rowan"', "$payee"),
    "wrong_amount": f"# {AWKWARD}\n" + RULES.strip().replace("= 25", "= 26"),
    "wrong_ending": RULES.replace("R2:", "R3: Pay & Receipt(paid = true) -> Done\nR2:")
    + "expect R2",
}
TESTS = "wallet/uiautomator/python"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("generated")
    specs = write_specs(tmp_path_factory.mktemp("specs"), **SPECS)
    assert vsac("build", specs, "--target", "uiautomator", "--out", out).exit_code == 0
    (out / "vsac.py").write_text('raise ImportError("generated tests must not need vsac")\n')
    return out


def run_pytest(folder, *arguments, **settings):
    """What each test in the one report has to say. A pass says nothing."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
    environment |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", **settings}
    command = [sys.executable, "-m", "pytest", "-p", "xdist", "--junit-xml=report.xml", TESTS]
    subprocess.run([*command, *arguments], cwd=folder, env=environment, capture_output=True)
    cases = ElementTree.parse(folder / "report.xml").iter("testcase")
    return {case.get("name").removeprefix("test_"): "".join(case.itertext()) for case in cases}


def test_two_workers_on_two_devices_split_the_suite_and_give_one_report(built, phones):
    phones.update(one=wallet(), two=wallet())
    said = run_pytest(built, "-n", "auto", VSAC_DEVICES="one,two", VSAC_GIVEN_payee="Rowan")
    assert list(map(said.pop, ("pay", "pay_given"))) == ["", ""]
    assert "R1 failed: amount = 26, saw 25" in said["wrong_amount"]
    assert f"story: {AWKWARD}" in said["wrong_amount"]
    assert "irreversible actions made: none" in said["wrong_amount"]
    assert "R2 must finish the run, but R3 did" in said["wrong_ending"]
    assert sorted(len(phone.launches) for phone in phones.values()) == [2, 2]
    assert sum(map(payments, phones.values())) == 3


def test_a_tap_is_not_repeated_when_the_connection_drops(built, phones):
    phones["one"] = phone = wallet()

    def drop():
        if payments(phone):
            raise Dropped

    phone.after_gesture = drop
    said = run_pytest(built, "-k", "pay")
    assert "no verdict" in said["pay"]
    assert "irreversible actions made: Pay" in said["pay"]
    assert "set VSAC_GIVEN_payee" in said["pay_given"]
    assert payments(phone) == 1


def test_workers_never_share_a_device(built, phones):
    phones["one"] = wallet()
    said = run_pytest(built, "-k", "ending", VSAC_DEVICES="one,one", PYTEST_XDIST_WORKER="gw1")
    assert "needs its own device" in said["wrong_ending"]
    assert not phones["one"].launches


def test_the_files_need_only_pytest_and_pass_the_linters(tmp_path):
    # Between them, these use every kind of step.
    for demo in ("bank", "tablebook", "wallet"):
        folder = shutil.copytree(ROOT / "specs" / demo, tmp_path / "specs" / demo)
        text = (folder / "app.yaml").read_text("utf-8")
        android = "" if "android:" in text else "  android: {package: a.b}\n"
        (folder / "app.yaml").write_text(text.replace("launch:\n", f"launch:\n{android}"), "utf-8")
    built = tmp_path / "generated"
    done = vsac("build", tmp_path / "specs", "--target", "uiautomator", "--out", built)
    assert done.exit_code == 0, done.output
    for tool in ("ruff check --isolated .", "mypy --strict ."):
        command = [sys.executable, "-m", *tool.split()]
        done = subprocess.run(command, cwd=built, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
    imported = {
        (node.module if isinstance(node, ast.ImportFrom) else node.names[0].name).split(".")[0]
        for path in built.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0)
    }
    assert imported - sys.stdlib_module_names == {"pytest"}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("read: {id: payee}", "read: {css: .payee}", "cannot match css: .payee"),
        ("fill: {id: amount}", "fill: {web: {id: amount}}", "for other platforms"),
        ("android: {package: com.example.app, ", "web: {url: 'http://localhost/', ", "android"),
    ],
)
def test_what_android_cannot_do_is_a_compile_error(old, new, words):
    with pytest.raises(InputError, match=words):
        emit_python({"pay": compile_spec(RULES, SCHEMA.replace(old, new))})
