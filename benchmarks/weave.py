"""Weave guards into real apps' Maestro flows, and have Maestro's parser check the result.

usage: python benchmarks/weave.py DATA

DATA holds flows/. Taps that vsac cannot classify are listed, and then marked safe in a copy.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from pathlib import Path

from vsac.diagnostics import InputError
from vsac.project.specs import load_spec
from vsac.targets.maestro.weave.output import write
from vsac.targets.maestro.weave.weaver import Woven, weave

HERE = Path(__file__).parent


def settled(flow: Path, spec: Path, given: dict[str, str]) -> Woven:
    checked = load_spec(spec).checked
    try:
        return weave(flow, checked, given, reset_on_retry=True)
    except InputError as error:
        if {each.code for each in error.diagnostics} != {"unclassified"}:
            raise
        for span in {each.span for each in error.diagnostics}:
            path = Path(span.source.name)
            lines = path.read_text("utf-8").split("\n")
            print(f"  marked safe: {path.name}:{span.line} {lines[span.line].strip()}")
            lines[span.line - 1] += "  # vsac: safe"
            path.write_text("\n".join(lines), "utf-8")
    return weave(flow, checked, given, reset_on_retry=True)


def survey(flows: list[Path], specs: list[Path]) -> Counter[str]:
    """How each flow fares against every spec. Anything but an InputError is a crash."""
    outcomes: Counter[str] = Counter()
    for checked in (load_spec(spec).checked for spec in specs):
        for flow in flows:
            try:
                weave(flow, checked, {})
                outcomes["woven"] += 1
            except InputError as error:
                outcomes[error.diagnostics[0].code] += 1
    return outcomes


def main(data: Path, work: Path) -> None:
    folder = shutil.copytree(data / "flows", work / "flows", copy_function=shutil.copyfile)
    flows = sorted(folder.rglob("*.yaml"))
    cases = tomllib.loads((HERE / "flows/cases.toml").read_text("utf-8"))["flows"]
    specs = sorted({HERE / "flows" / spec for spec, *_ in cases.values()})
    print(f"{len(flows)} flows against {len(specs)} specs, no crash: {dict(survey(flows, specs))}")
    written: list[Path] = []
    for name, (spec, *pairs) in cases.items():
        flow, out = next(each for each in flows if each.name == name), work / name
        given = dict(pair.split("=", 1) for pair in pairs)
        woven = settled(flow, HERE / "flows" / spec, given)
        paths = write(woven, out)
        again = settled(paths[0], HERE / "flows" / spec, given)
        assert list(again.flows.values()) == list(woven.flows.values()), "weaving again differs"
        written += [path for path in paths if path.suffix in (".yaml", ".subflow")]
        print(f"{name}: {dict(Counter(action for _, action in woven.guards))}")
    for path in written:
        # The flows come without their scripts, and Maestro's parser opens each.
        for line in path.read_text("utf-8").split("\n"):
            script = line.partition("runScript:")[2].split("#")[0].strip(" '\"")
            if script.endswith(".js") and not (missing := path.parent / script).exists():
                missing.parent.mkdir(parents=True, exist_ok=True)
                missing.touch()
    installer = HERE.parent / "scripts/install-maestro"
    maestro = subprocess.check_output([installer], text=True).strip()
    # It takes one file, and opens all that this one names.
    calls = "".join(f"- runFlow: {json.dumps(str(path))}\n" for path in written)
    (work / "all.yaml").write_text(f"appId: any\n---\n{calls}", "utf-8")
    subprocess.run([maestro, "check-syntax", work / "all.yaml"], check=True)
    print(f"{len(cases)} flows woven; Maestro's parser accepts all {len(written)} of their files")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
