"""Playing traces through generated Java monitors, with one javac run and one JVM."""

import json

from tests.java.jvm import HERE, jars, java, javac, run, written
from vsac.runtime.python.hierarchy import parse_screen, screen_to_json
from vsac.targets.java import monitor_files, runtime_files


def play_on_jvm(runs, folder):
    """For each run, the answer to each event. An event may also ask for the `value` of a name."""
    apps, classes = {}, {}
    for each in runs:
        package, specs = apps.setdefault(id(each.checked.schema), (f"app{len(apps)}", {}))
        if id(each.checked) not in classes:
            classes[id(each.checked)] = f"{package}.Spec{len(specs)}Monitor"
            specs[f"spec{len(specs)}"] = each.checked
    files = dict(runtime_files())
    for package, specs in apps.values():
        files |= monitor_files(package, specs)
    out = javac([*written(files, folder), HERE / "Replay.java"], folder / "out", jars("gson"))
    lines = [
        json.dumps(
            {
                "monitor": classes[id(each.checked)],
                "today": str(each.today),
                "given": each.given,
                "events": list(map(_event, each.events)),
            }
        )
        for each in runs
    ]
    answers = run(*java([out, *jars("gson")], "Replay"), input="\n".join(lines))
    return list(map(json.loads, answers.splitlines()))


def _event(event):
    """The Java parses Android's XML itself. Other tools' dumps never reach a phone's test."""
    dump = event.get("screen")
    if dump is None or "<hierarchy" in dump:
        return event
    return {"tree": screen_to_json(parse_screen(dump))}
