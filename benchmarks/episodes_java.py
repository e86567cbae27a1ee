"""Recorded Android tasks, played by the generated JUnit tests on a JVM.

Usage: python benchmarks/episodes_java.py DATA

Each episode of episodes.py is run as written, then with the last value in its rules changed.
"""

import argparse
import json
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent))

from benchmarks.episodes import changes  # noqa: E402
from tests.java.instrumented import InstrumentedPhone, android_jvm, libraries  # noqa: E402
from tests.java.jvm import javac, written  # noqa: E402
from tests.standin.recording import Recording  # noqa: E402
from tests.standin.server import adb_server  # noqa: E402
from tests.support import vsac  # noqa: E402
from vsac.project.specs import load_specs  # noqa: E402
from vsac.targets.uiautomator.junit import junit_files  # noqa: E402

EPISODES = json.loads((HERE / "episodes/episodes.json").read_text("utf-8"))["episodes"]


def prepare(name: str, folder: Path) -> dict[str, str]:
    """Write the episode's two specs, and give their Java."""
    schema = (HERE / "episodes" / name / "app.yaml").read_text("utf-8")
    rules = (HERE / "episodes" / name / "task.vsa").read_text("utf-8")
    harmless = EPISODES[name].get("true_when_changed", ())
    *_, changed = (text for _, _, variable, text in changes(rules) if variable not in harmless)
    schema = re.sub("(?m)^app: .*", f"app: episode_{name}", schema)
    written({"app.yaml": schema, "task.vsa": rules, "changed.vsa": changed}, folder)
    return junit_files({spec.name: spec.checked for spec in load_specs(folder)})


def play(phone: InstrumentedPhone, spec: Path) -> str:
    episode, recording = EPISODES[spec.parent.name], phone.app
    options = ["--runner", "instrumentation", "--today", episode["today"], "--out", spec.parent]
    with adb_server(recorded=phone):
        result = json.loads(vsac("run", spec, *options, "--json").stdout)["specs"][0]
    print(spec.parent.name, spec.stem, result["message"], *recording.strays, flush=True)
    if spec.stem == "task":
        faithful = recording.position == len(recording.screens) - 1 and not recording.mistyped
        return "passed" if result["passed"] and faithful else "FAILED"
    if result["crashed"] or recording.position > max(episode["irreversible"].values()):
        return "NOT STOPPED"
    return (
        "changed, and blocked by a rule" if result["failed"] else "changed, and stopped on the way"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    recordings, totals = parser.parse_args().data / "episodes", Counter[str]()
    with tempfile.TemporaryDirectory() as temporary:
        folder, files = Path(temporary), {}
        for name in EPISODES:
            files |= prepare(name, folder / name)
        classes = javac(written(files, folder / "java"), folder / "classes", libraries())
        with android_jvm(classes) as jvm:
            for name in EPISODES:
                for spec in ("task.vsa", "changed.vsa"):
                    phone = InstrumentedPhone(Recording.load(recordings / name), jvm)
                    totals[play(phone, folder / name / spec)] += 1
    print(*(f"{count:4} {what}" for what, count in totals.items()), sep="\n")
    return bool(totals["FAILED"] or totals["NOT STOPPED"])


if __name__ == "__main__":
    sys.exit(main())
