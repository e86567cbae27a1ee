"""The default runner: vsac itself drives a browser or an Android device."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from vsac.compiler.check.secrets import Secrets
from vsac.compiler.schema import Schema
from vsac.diagnostics import UnavailableError
from vsac.files import write_file
from vsac.live.run.interpreter import interpret
from vsac.live.run.recorder import Recorder
from vsac.live.start import start_session
from vsac.report.results import SpecResult
from vsac.runtime.python.driver.device import Device, RefusedError
from vsac.runtime.python.driver.obstacles import obstacle
from vsac.runtime.python.driver.session import Session, Stopped
from vsac.runtime.python.driver.steps import Steps
from vsac.targets.job import BROWSER, SCREENSHOT, Job, RunOptions, launch_for, launched


@contextmanager
def open_runner(options: RunOptions, device: str | None) -> Iterator["DirectRunner"]:
    with open_device(device, options.headed, options.apk) as opened:
        yield DirectRunner(opened)


@contextmanager
def open_device(
    name: str | None, headed: bool = False, apk: Path | None = None
) -> Iterator[Device]:
    """The browser, or the Android device with this serial. An APK implies Android."""
    if name == BROWSER or not (name or apk):
        from vsac.live.devices.chromium import Chromium

        with Chromium(headed) as browser:
            yield browser
    else:
        from vsac.runtime.python.driver.android import Android

        with Android(name, apk) as android:
            yield android


@contextmanager
def running(device: Device, schema: Schema, options: Mapping[str, str]) -> Iterator[None]:
    """Start the app afresh."""
    with launched(schema, device.platform, options) as target:
        launch = launch_for(schema, device.platform)
        extras = {**launch.options, **options}
        if device.platform != "web" and (extras or launch.clear):
            cast(Any, device).launch(target, extras, launch.clear)
        else:
            device.launch(target)
        yield


class DirectRunner:
    def __init__(self, device: Device) -> None:
        self.device = device

    def run(self, job: Job) -> SpecResult:
        recorder = self.recorder(job)
        return self.play(job, Steps(recorder.session, recorder.progress), recorder)

    def recorder(self, job: Job) -> Recorder:
        session = start_session(self.device, job.checked, job.monitor(), job.given)
        # The app may show a secret before the run has typed it.
        session.secrets.update(Secrets(job.checked, job.given).texts)
        return Recorder(session, job.progress, job.timeline)

    def play(self, job: Job, steps: Steps, recorder: Recorder) -> SpecResult:
        session, result = steps.session, SpecResult(job.name)
        (job.out / SCREENSHOT).unlink(missing_ok=True)
        try:
            with running(self.device, job.checked.schema, job.options):
                session.settle()
                recorder.note("start the app")
                recorder.after_step()
                result = _follow(job, steps, recorder)
                recorder.finish()
                _tear_down(job, steps)
        except Stopped as stopped:
            message = "; ".join(filter(None, [result.message, f"teardown failed: {stopped}"]))
            result = replace(result, message=message, failed=result.failed + stopped.failed)
        except UnavailableError as error:
            result = replace(result, message=str(error), crashed=True)
        return replace(
            result,
            message=session.masked(result.message),
            actions=tuple(session.made),
            timeline=tuple(recorder.moments),
            secrets=session.secrets.texts,
        )


def _follow(job: Job, steps: Steps, recorder: Recorder) -> SpecResult:
    session = steps.session
    try:
        interpret((*job.plan.setup, *job.plan.steps), steps, recorder.after_step)
    except Stopped as stopped:
        pages = job.checked.schema.navigation.screens.values()
        showing = [page.name for page in pages if session.find(page.on)]
        return SpecResult(
            job.name,
            failed=stopped.failed,
            message=f"{stopped}{obstacle(session)}",
            # A dialog is listed after the screen that it lies over.
            screen=showing[-1] if showing else None,
            screenshot=_screenshot(session, job.out / SCREENSHOT),
        )
    return SpecResult(job.name, steps.done_by)


def _tear_down(job: Job, steps: Steps) -> None:
    session = steps.session
    # Or the first tap would leave the field, and so send the text that was just blocked.
    if job.plan.teardown and (field := session.triggers(session.look()).typed_trigger):
        with suppress(RefusedError):
            session.act("fill", field, "")
    interpret(job.plan.teardown, steps)


def _screenshot(session: Session, path: Path) -> Path | None:
    """The verdict stands without its picture."""
    with suppress(RefusedError, UnavailableError):
        write_file(path, session.screenshot())
        return path
    return None
