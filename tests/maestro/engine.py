"""Running the real Maestro, on Chromium or on recorded Android screens."""

import json
import re
import subprocess
from functools import cache
from itertools import count
from types import SimpleNamespace

from tests.support import ROOT
from vsac.targets.javascript import runtime_script
from vsac.targets.maestro.results import find_report


@cache
def maestro():
    """The executable, installed first if need be."""
    installer = ROOT / "scripts" / "install-maestro"
    return subprocess.run([installer], stdout=subprocess.PIPE, text=True, check=True).stdout.strip()


def element(id="", text="", *children, hint="", desc="", **flags):
    """An Android view, as `maestro hierarchy` prints it. `screen` gives it its bounds."""
    attributes = {"resource-id": id and f"app:id/{id}", "text": text}
    attributes |= {"hintText": hint, "accessibilityText": desc}
    return {"attributes": attributes, "children": list(children), "checked": False, **flags}


def screen(id, *children):
    """A page whose elements lie one under another, the first of them centred at y = 150."""
    tops = count(0, 100)

    def placed(node):
        top, inner = next(tops), [placed(child) for child in node["children"]]
        bounds = f"[0,{top}][1080,{top + 100 * _size(node)}]"
        return {**node, "attributes": {**node["attributes"], "bounds": bounds}, "children": inner}

    return placed(element(id, "", *children))


def tall(id, *children):
    """A page that swipes move."""
    page = screen(id, *children)
    page["attributes"]["scrolls"] = str(100 * _size(page))
    return page


def _size(node):
    return 1 + sum(map(_size, node["children"]))


def record(device, app, screens):
    """Put an app on a recorded device, which is a folder. Each gesture shows its next screen."""
    (device / app).mkdir(parents=True)
    for number, each in enumerate(screens):
        (device / app / f"{number}.json").write_text(json.dumps(each))


def inputs(device, app):
    """What reached the app, such as ["tap", 540, 150] and ["inputText", "Ada"]."""
    log = device / app / "input.log"
    return [json.loads(line) for line in log.read_bytes().splitlines()] if log.exists() else []


def run_flows(flows, debug, *arguments):
    """Run flow files in one JVM. Gives the steps of each, and its line in the console."""
    options = ["--debug-output", debug, "--flatten-debug-output", *arguments]
    done = subprocess.run([maestro(), "test", *options, *flows], capture_output=True, check=False)
    reports = {flow.stem: find_report(debug, flow.stem)[0] for flow in flows}
    assert all(reports.values()), (done.stdout + done.stderr).decode()[-2000:]
    lines = re.findall(r"(?m)^(\[(?:Passed|Failed)\] (\S+).*)", done.stdout.decode())
    steps = {name: json.loads(path.read_bytes()) for name, path in reports.items()}
    return SimpleNamespace(steps=steps, console={name: line for line, name in lines})


def parses(flows, folder):
    """Have Maestro's parser open some flows, and all that they name. It takes one file."""
    calls = "".join(f"- runFlow: {json.dumps(str(flow))}\n" for flow in flows)
    (folder / "all.yaml").write_text(f"appId: any\n---\n{calls}")
    command = [maestro(), "check-syntax", folder / "all.yaml"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.stdout.split(), done.returncode) == (["OK"], 0), done.stderr


def evaluate_in_maestro(body, folder):
    """What a function returns in GraalJS, given the runtime in `output.vsacRuntime`."""
    script = f"output.result = JSON.stringify((() => {{\n{body}\n}})());"
    (folder / "runtime.js").write_text(runtime_script(), "utf-8")
    (folder / "body.js").write_text(script, "utf-8")
    steps = "- runScript: runtime.js\n- runScript: body.js\n"
    steps += "- setClipboard: ${output.result.replaceAll('\\u0024', '\\\\u0024')}\n"
    (folder / "flow.yaml").write_text(f"appId: app\n---\n- launchApp\n{steps}")
    record(folder / "device", "app", [screen("page")])
    last = run_flows([folder / "flow.yaml"], folder / "debug", "--device", folder / "device")
    metadata = last.steps["flow"][-1]["metadata"]
    assert metadata["status"] == "COMPLETED", metadata.get("error")
    return json.loads(metadata["evaluatedCommand"]["setClipboardCommand"]["text"])
