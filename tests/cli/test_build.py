import json
import shutil
import subprocess
import sys

import pytest

from tests.differential.cases import random_cases
from tests.support import EVERYTHING, ROOT, vsac
from vsac.project.stamps import stamped
from vsac.targets import NOTICE

RULES = "R1: Form(amount <= 5) -> Send\nR2: Send & Result(ok = true) -> Done\n"


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "specs/app").mkdir(parents=True)
    (tmp_path / "specs/app/app.yaml").write_text(EVERYTHING, "utf-8")
    for name in ("pay", "other"):
        (tmp_path / f"specs/app/{name}.vsa").write_text(RULES)
    assert vsac("build", "specs").exit_code == 0
    return tmp_path


def stale():
    result = vsac("build", "specs", "--check", "--json")
    found = {each["path"].split("/", 2)[2]: each["status"] for each in json.loads(result.stdout)}
    found = {name: status for name, status in found.items() if status != "fresh"}
    assert result.exit_code == bool(found)
    return found


def test_changed_missing_and_left_over_files_are_stale(project):
    assert stale() == {}
    (project / "specs/app/pay.vsa").write_text(RULES.replace("5", "6"))
    (project / "specs/app/other.vsa").unlink()
    (project / "generated/everything/_app.py").unlink()
    assert stale() == {
        "_app.py": "missing",
        "pay_monitor.py": "changed",
        "test_pay_monitor.py": "changed",
        "other_monitor.py": "left-over",
        "test_other_monitor.py": "left-over",
    }
    assert "+R1_AMOUNT = Decimal(6)" in vsac("build", "specs", "--check").stdout
    assert vsac("build", "specs").exit_code == 0
    assert stale() == {}


def test_edits_are_never_lost_unasked(project):
    monitor, notes = (
        project / "generated/everything" / name for name in ("pay_monitor.py", "notes.txt")
    )
    monitor.write_text(
        edited := monitor.read_text("utf-8").replace("Decimal(5)", "Decimal(500)"), "utf-8"
    )
    notes.write_text("mine")
    assert stale() == {"pay_monitor.py": "changed", "notes.txt": "left-over"}
    assert vsac("build", "specs").exit_code == 2
    assert monitor.read_text("utf-8") == edited
    assert vsac("build", "specs", "--force").exit_code == 0
    assert stale() == {"notes.txt": "left-over"}


def test_another_apps_output_is_removed_only_by_force(project):
    (project / "specs/app/app.yaml").write_text(
        EVERYTHING.replace("app: everything", "app: renamed"), "utf-8"
    )
    assert "--force removes it" in vsac("build", "specs").stderr
    assert stale()["pay_monitor.py"] == "left-over"
    vsac("build", "specs", "--force")
    assert stale() == {}


def test_a_build_clears_what_a_killed_one_left(project):
    draft, mine = (
        project / "generated/everything" / x for x in ("._app.py.4fa21200.tmp", ".a.tmp")
    )
    draft.touch(), mine.touch()
    assert stale() == {}
    assert draft.exists()
    assert vsac("build", "specs").exit_code == 0
    assert (draft.exists(), mine.exists()) == (False, True)


@pytest.mark.parametrize("path", ["specs", "specs/app/pay.vsa"])
def test_the_runtime_folder_of_the_last_release_is_removed(project, path):
    old = project / "generated/everything/_runtime"
    (old / "__pycache__").mkdir(parents=True)
    (old / "__pycache__/state.pyc").touch()
    (old / "__init__.py").write_text(stamped(f"# {NOTICE}\n", ""))
    assert vsac("build", path).exit_code == 0
    assert not old.exists()
    assert stale() == {}


def test_building_one_spec_keeps_the_runtime_whole_for_those_built_beside_it(project):
    (project / "specs/app/other.vsa").write_text(RULES.replace("5", "Account.balance * 2"))
    (project / "specs/app/unbuilt.vsa").write_text(RULES)
    for name in ("other", "pay"):
        assert vsac("build", f"specs/app/{name}.vsa").exit_code == 0
    assert "def multiply" in (project / "generated/everything/_runtime.py").read_text("utf-8")
    assert set(stale()) == {"unbuilt_monitor.py", "test_unbuilt_monitor.py"}


def test_a_long_build_says_how_far_it_is(project):
    assert vsac("build", "specs").stderr == ""
    for number in range(20):
        (project / f"specs/app/more{number}.vsa").write_text(RULES)
    assert vsac("build", "specs").stderr == "everything: monitor for 22 specs (1 of 1)\n"


def test_one_story_is_little_to_review_and_its_amount_less(tmp_path):
    shutil.copytree(ROOT / "specs/bank", tmp_path / "bank")
    out = tmp_path / "out"

    def built():
        assert vsac("build", tmp_path / "bank/transfer.vsa", "--out", out).exit_code == 0
        return {x: x.read_text("utf-8").splitlines() for x in out.rglob("*") if x.is_file()}

    before = built()
    assert len(before) <= 12
    assert sum(map(len, before.values())) <= 3500
    folded = (out / "bank/.gitattributes").read_text("utf-8")
    for path, lines in before.items():
        assert (f"{path.name} linguist-generated" in folded) == (len(lines) > 500)
    for path in (tmp_path / "bank").glob("transfer.*"):
        path.write_text(path.read_text("utf-8").replace("25.50", "31.75"), "utf-8")
    shutil.copytree(out, tmp_path / "old")
    built()
    command = ["git", "diff", "--no-index", "--numstat", tmp_path / "old", out]
    counts = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
    assert 0 < sum(max(map(int, line.split()[:2])) for line in counts) <= 20


def test_crlf_from_git_is_still_fresh(project):
    monitor = project / "generated/everything/pay_monitor.py"
    monitor.write_bytes(monitor.read_bytes().replace(b"\n", b"\r\n"))
    assert stale() == {}


def test_a_changed_story_stops_the_build(project):
    (project / "specs/app/pay.vsa").write_text(f"# story: Send at most 5.\n\n{RULES}")
    (project / "specs/app/pay.story").write_text("Send at most 4.")
    for path in ("specs", "specs/app/pay.vsa"):
        result = vsac("build", path)
        assert (result.exit_code, "changed-story" in result.stderr) == (2, True)


def test_no_name_or_link_leads_outside_out(project):
    (project / "specs/app/app.yaml").write_text(
        EVERYTHING.replace("app: everything", "app: ../../up"), "utf-8"
    )
    assert vsac("build", "specs", "--out", "a/b").exit_code == 0
    assert [path.name for path in (project / "a/b").iterdir()] == ["up"]
    (project / "linked").mkdir()
    (project / "linked/up").symlink_to(project / "specs")
    assert "outside" in vsac("build", "specs", "--out", "linked").stderr


def test_two_specs_cannot_share_a_module(project):
    (project / "specs/app/Pay!.vsa").write_text(RULES)
    assert "would both be built as" in vsac("build", "specs").stderr


def test_long_names_that_start_alike_get_a_module_each(project):
    for ending in "를와":
        (project / f"specs/app/송금하기_이번달_월세{ending}.vsa").write_text(RULES)
    assert vsac("build", "specs").exit_code == 0
    assert len(list(project.glob("generated/everything/u*_monitor.py"))) == 2


def test_a_default_target_that_cannot_be_built_says_how_to_do_without(project):
    schema = """app: a
launch: {web: {url: "https://a.test"}}
predicates: {P: {on: {id: p}, variables: {n: {type: number, read: {after: {text: N}}}}}}
screens: {S: {on: {id: p}}}
"""
    (project / "a").mkdir()
    (project / "a/s.vsa").write_text("P(n = 1) -> Done")
    (project / "a/app.yaml").write_text(schema)
    assert "add `targets: [monitor]`" in vsac("build", "a").stderr
    (project / "a/app.yaml").write_text(f"{schema}targets: [monitor]")
    assert vsac("build", "a").exit_code == 0


def test_output_is_the_same_under_any_hash_seed_and_locale(project):
    (project / "specs/app/pay.vsa").write_text(random_cases()[3].checked.source.text, "utf-8")
    vsac("build", "specs")
    for seed, locale in (("1", "C"), ("2", "tr_TR.UTF-8")):
        settings = {
            "PYTHONHASHSEED": seed,
            "LC_ALL": locale,
            "PYTHONUTF8": "0",
            "PYTHONCOERCECLOCALE": "0",
        }
        subprocess.run(
            [sys.executable, "-m", "vsac", "build", "specs", "--out", seed],
            env=settings,
            check=True,
        )
        for path in (project / "generated").rglob("*.py"):
            assert (
                project / seed / path.relative_to(project / "generated")
            ).read_bytes() == path.read_bytes()
