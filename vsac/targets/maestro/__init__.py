"""The `maestro` target: for each platform that the app launches on, a folder of flows."""

from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import urlencode

from vsac.compiler.check import Checked
from vsac.compiler.plan.planner import plan
from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.navigation import Launch
from vsac.targets.javascript.literals import string
from vsac.targets.maestro.commands import Command, expression, is_true, verbatim
from vsac.targets.maestro.flow import FlowPrinter
from vsac.targets.maestro.layout import Layout
from vsac.targets.maestro.script import flow_text, support_files
from vsac.targets.maestro.selectors import refuse


def emit(specs: Mapping[str, Checked]) -> dict[str, str]:
    files = {}
    for name, checked in specs.items():
        planned = plan(checked)
        if not checked.schema.navigation.launch:
            raise refuse(checked.schema, name, "app.yaml has no `launch`")
        for platform in checked.schema.navigation.launch:
            for path, text in flow_files(name, checked, planned, platform).items():
                files[f"maestro/{platform}/{path}"] = text
    return files


def flow_files(
    name: str,
    checked: Checked,
    planned: ir.Plan,
    platform: str,
    options: Mapping[str, str] | None = None,
    env: Mapping[str, str] | None = None,
) -> dict[str, str]:
    """The flow NAME.yaml, and what it needs, by their paths relative to its folder.

    `options` replace the app's launch options, and `env` is fixed in the flow's header.
    """
    layout, launch = Layout(name), checked.schema.navigation.launch[platform]
    launch = launch if options is None else replace(launch, options=options)
    printer = FlowPrinter(checked, platform, layout)
    body = printer.body(planned, _launch_steps(launch, platform))
    header: dict[str, object] = {"name": name, **_app(launch, platform)}
    if env:
        header["env"] = {key: verbatim(value) for key, value in env.items()}
    if planned.teardown:
        header["onFlowComplete"] = printer.teardown(planned)
    typed_into = [
        step.target
        for step in ir.walk(planned.setup + planned.steps)
        if isinstance(step, ir.Act) and step.gesture == "fill" and step.target
    ]
    return {f"{name}.yaml": flow_text(header, body)} | support_files(
        checked, platform, layout, typed_into, printer.choices
    )


def _app(launch: Launch, platform: str) -> dict[str, str]:
    if platform != "web":
        return {"appId": verbatim(launch.target)}
    if launch.serve:
        # Nothing serves the app's folder unless `vsac run` or the user does.
        return {"url": expression("VSAC_URL")}
    address, mark, fragment = launch.target.partition("#")
    query = ("&" if "?" in address else "?") + urlencode(launch.options) if launch.options else ""
    return {"url": expression(f"VSAC_URL || {string(address + query + mark + fragment)}")}


def _launch_steps(launch: Launch, platform: str) -> list[Command]:
    if platform != "web":
        arguments = {verbatim(name): verbatim(value) for name, value in launch.options.items()}
        return [{"launchApp": {"arguments": arguments}} if arguments else "launchApp"]
    title = "The app's address was given, as in -e VSAC_URL=http://localhost:8000/"
    served: Command = {"assertTrue": {"label": title, "condition": is_true("Boolean(VSAC_URL)")}}
    # As under `vsac run`, each run starts without the cookies and storage of the last.
    return [*([served] if launch.serve else []), {"launchApp": {"clearState": True}}]
