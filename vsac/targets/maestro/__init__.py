"""The `maestro` target: for each platform that the app launches on, a folder of flows."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from urllib.parse import urlencode

from vsac.compiler.check import Checked
from vsac.compiler.plan.planner import plan
from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.navigation import Launch
from vsac.targets.javascript import runtime_script
from vsac.targets.javascript.literals import string
from vsac.targets.maestro.commands import (
    VSAC,
    Command,
    Comment,
    assertion,
    evaluate,
    expression,
    verbatim,
    vsac,
    when,
)
from vsac.targets.maestro.flow import FlowPrinter
from vsac.targets.maestro.guards import REPORT, explanation
from vsac.targets.maestro.hints import require_hints
from vsac.targets.maestro.selectors import SOME_TEXT, as_element, refuse
from vsac.targets.maestro.support import FOLDER, RUNTIME, Support, flow_text

SLOW = "Maestro will be slow to find "
_QUICKER = "give it an `id`, or a `within` that has one"


def emit(specs: Mapping[str, Checked]) -> dict[str, str]:
    by_platform: dict[str, dict[str, str]] = {}
    for name, checked in specs.items():
        planned = plan(checked)
        if not checked.schema.navigation.launch:
            raise refuse(checked.schema, name, "app.yaml has no `launch`")
        for platform in checked.schema.navigation.launch:
            files = flow_files(name, checked, planned, platform)
            by_platform.setdefault(platform, {}).update(files)
    return {
        f"maestro/{platform}/{path}": text
        for platform, files in by_platform.items()
        for path, text in with_runtime(files, specs.values()).items()
    }


def with_runtime(files: Mapping[str, str], specs: Iterable[Checked]) -> dict[str, str]:
    """The files of some flows, and the runtime that they share."""
    return {**files, f"{FOLDER}/{RUNTIME}": runtime_script(files.values(), specs)}


def flow_files(
    name: str,
    checked: Checked,
    planned: ir.Plan,
    platform: str,
    options: Mapping[str, str] | None = None,
    env: Mapping[str, str] | None = None,
) -> dict[str, str]:
    """The flow NAME.yaml, and what is its alone, by their paths relative to its folder.

    For `vsac run`, `options` replace the app's launch options and `env` is fixed in the header.
    """
    support, launch = Support(checked, platform, name), checked.schema.navigation.launch[platform]
    launch = launch if options is None else replace(launch, options=options)
    address = _address(launch)
    printer = FlowPrinter(support, address)
    body = [*support.load(), *_launch_steps(launch, platform), *printer.body(planned)]
    body[:0] = [Comment(f"{SLOW}`{each}`; {_QUICKER}") for each in support.slow]
    header: dict[str, object] = {"name": name}
    header |= {"url": expression(address)} if support.is_web else {"appId": verbatim(launch.target)}
    ending = _quotation(support, is_run=env is not None)
    if env is not None:
        header["env"] = {key: verbatim(value) for key, value in env.items()}
        ending.append({"assertTrue": {"label": REPORT, "condition": "true"}})
    header["onFlowComplete"] = [*ending, *printer.teardown(planned), explanation()]
    typed_into = [
        step.target
        for step in ir.walk(planned.setup + planned.steps)
        if isinstance(step, ir.Act) and step.gesture == "fill" and step.target
    ]
    require_hints(checked, platform, support.reads, typed_into)
    return {f"{name}.yaml": flow_text(header, body, FOLDER)} | support.files()


def _address(launch: Launch) -> str:
    """Code for a web app's address."""
    if launch.serve:
        # Nothing serves the app's folder unless `vsac run` or the user does.
        return "VSAC_URL"
    address, mark, fragment = launch.target.partition("#")
    query = ("&" if "?" in address else "?") + urlencode(launch.options) if launch.options else ""
    return f"VSAC_URL || {string(address + query + mark + fragment)}"


def _launch_steps(launch: Launch, platform: str) -> list[Command]:
    if platform != "web":
        arguments = {verbatim(name): verbatim(value) for name, value in launch.options.items()}
        options = {"clearState": launch.clear, "arguments": arguments}
        # Unless it is told otherwise, Maestro grants every permission, as no other runner does.
        return [{"launchApp": {"permissions": {}, **{k: v for k, v in options.items() if v}}}]
    title = "VSAC_URL is given, as in -e VSAC_URL=http://localhost:8000/"
    served = [assertion(title, "Boolean(VSAC_URL)")] if launch.serve else []
    # As under `vsac run`, each run starts without the cookies and storage of the last.
    return [*served, {"launchApp": {"clearState": True}}]


def _quotation(support: Support, is_run: bool) -> list[Command]:
    """If the story did not finish, copy the app's own error message."""
    if support.schema.has_secrets:
        return []
    declared = [each for each in support.schema.navigation.errors if each.on(support.platform)]
    places = [as_element(support.adapt(each, "`errors`")) for each in declared]
    if is_run and not places:
        places = [{"text": expression(f"{VSAC}?.view.signs.error")}]
    quote = evaluate(vsac("quoteApp"))
    return [
        when(
            f"{VSAC}?.doneBy === null && !{VSAC}.complaint",
            [{"copyTextFrom": {"text": SOME_TEXT, "childOf": place, "optional": True}}, quote],
        )
        for place in places
    ]
