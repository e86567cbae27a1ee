"""Running many jobs on one or more devices, into one list of results."""

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from importlib import import_module

from vsac.compiler.check.secrets import Secrets
from vsac.diagnostics import UnavailableError
from vsac.live.run.jobs import require_writable
from vsac.report.results import SpecResult
from vsac.runtime.python.verdicts import Failure
from vsac.targets.job import Job, Runner, RunOptions, undeclared

Opener = Callable[[RunOptions, str | None], AbstractContextManager[Runner]]
Listener = Callable[[SpecResult], None]

_RUNNERS = {
    "direct": "vsac.live.run.direct",
    "misses": "vsac.live.run.misses",
    "maestro": "vsac.targets.maestro.runner",
    "instrumentation": "vsac.targets.uiautomator.runner",
}


def run_suite(jobs: Sequence[Job], options: RunOptions, finished: Listener) -> list[SpecResult]:
    """A result for each job, in order. `finished` hears of each as it comes."""
    module = import_module(_RUNNERS[options.runner])
    if not jobs:
        return []
    for job in jobs:
        require_writable(job.out)
    if not hasattr(module, "run_all"):
        return share_out(jobs, options, module.open_runner, finished)
    results = []
    for job, result in zip(jobs, module.run_all(jobs, options), strict=True):
        results.append(_judged(job, result))
        finished(results[-1])
    return results


def share_out(
    jobs: Sequence[Job], options: RunOptions, open_runner: Opener, finished: Listener
) -> list[SpecResult]:
    """Each device takes the next job when it is free. No job is ever run twice."""
    devices: Sequence[str | None] = options.devices or [None]
    waiting = deque(enumerate(jobs))
    results: dict[int, SpecResult] = {}
    lock, stopping = threading.Lock(), threading.Event()

    def take() -> tuple[int, Job] | None:
        with lock:
            if not waiting or stopping.is_set():
                return None
            index, job = waiting.popleft()
        return index, replace(job, progress=partial(step_taken, job.progress))

    def step_taken(progress: Callable[[str], None], line: str) -> None:
        """A signal reaches only the main thread. The others must not go on to pay."""
        progress(line)
        if stopping.is_set() and threading.current_thread() is not threading.main_thread():
            raise CancelledError

    def work(device: str | None) -> None:
        try:
            with open_runner(options, device) as runner:
                for index, job in iter(take, None):
                    result = replace(_run(runner, job), device=device)
                    with lock:
                        results[index] = result
                        finished(result)
                    # A dead device would otherwise take, and fail, all that is left.
                    if result.crashed and len(devices) > 1:
                        return
        except CancelledError:
            pass
        except BaseException:
            stopping.set()
            raise

    if len(devices) == 1:
        work(devices[0])
    else:
        with ThreadPoolExecutor(len(devices)) as pool:
            try:
                list(pool.map(work, devices))
            finally:
                stopping.set()
    for index, job in waiting:
        results[index] = SpecResult(job.name, message="no device was left to run it", crashed=True)
        finished(results[index])
    return [results[index] for index in range(len(jobs))]


def _run(runner: Runner, job: Job) -> SpecResult:
    started = time.monotonic()
    try:
        result = runner.run(job)
    except UnavailableError as error:
        result = SpecResult(job.name, message=str(error), crashed=True)
    return replace(_judged(job, result), seconds=time.monotonic() - started)


def _judged(job: Job, result: SpecResult) -> SpecResult:
    """Hold the result to the spec's `expect`, give its failures their sentences, and mask it."""
    expect, failed = job.checked.expect, result.failed
    if expect and result.passed and result.done_by != expect:
        reason = f"the spec expects it to finish the run, but {result.done_by} did"
        failed = (Failure(expect, None, None, "expect", expect, result.done_by, reason),)
        result = replace(result, message="the wrong rule finished the run")
    result = replace(result, secrets=result.secrets | undeclared(job.checked, job.given))
    secrets = Secrets(job.checked, job.given, result.secrets)
    masked, rules = secrets.masked, job.checked.by_name

    def told(each: Failure) -> Failure:
        return replace(
            each,
            expected=masked(each.expected),
            observed=masked(each.observed),
            reason=masked(each.reason),
            sentence=secrets.prose(rules[each.rule].sentence if each.rule in rules else ""),
        )

    return replace(
        result,
        failed=tuple(map(told, failed)),
        objection=result.objection and told(result.objection),
        message=masked(result.message),
        note=masked(result.note),
    )
