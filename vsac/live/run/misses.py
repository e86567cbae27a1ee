"""Playing near misses: proof that each guard can fail on the real app."""

import difflib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

from vsac.compiler.plan.misses import closest_miss, last_leg, order_to, plan_miss
from vsac.compiler.plan.variations import Variation, variations
from vsac.live.run.direct import DirectRunner, open_device
from vsac.live.run.recorder import Recorder
from vsac.report.coverage import Check, checks
from vsac.report.results import SpecResult
from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.device import Device
from vsac.runtime.python.driver.session import Stopped
from vsac.runtime.python.driver.steps import Steps
from vsac.runtime.python.text import clean
from vsac.runtime.python.verdicts import Failure
from vsac.targets.job import Job, RunOptions, folder_name


@dataclass(frozen=True, kw_only=True)
class MissJob(Job):
    story: Job
    check: Check
    value: Any = None
    obstacle: str  # why its own plan cannot be played, if that is known beforehand
    variations: Sequence[Variation] = ()  # what to play if that shows nothing


def miss_jobs(jobs: Sequence[Job]) -> list[MissJob]:
    """One for each check of each job."""
    return [miss for job in jobs for miss in _miss_jobs(job)]


def _miss_jobs(job: Job) -> Iterator[MissJob]:
    checked = replace(job.checked, expect=None)
    varied = cache(partial(variations, checked))
    for number, check in enumerate(checks(checked), 1):
        miss = MissJob(
            f"{job.name}: {check}",
            checked,
            job.plan,
            job.out / f"{folder_name(check.rule.name)}.{number}",
            job.today,
            job.given,
            job.options,
            timeline=job.timeline,
            story=job,
            check=check,
            obstacle="it is judged only after an irreversible action",
        )
        if order := order_to(checked, check.rule):
            miss = replace(miss, obstacle="no step can change it", variations=varied(order))
        if order and check.constraint:
            value = closest_miss(check.rule, check.constraint, job.today, job.monitor().given)
            if plan := plan_miss(checked, order, check.rule, check.constraint, value):
                miss = replace(miss, plan=plan, value=value, obstacle="")
        yield miss


@contextmanager
def open_runner(options: RunOptions, device: str | None) -> Iterator["MissRunner"]:
    with open_device(device, options.headed, options.apk) as opened:
        yield MissRunner(opened)


class MissRunner(DirectRunner):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        # One variation may break several checks of a guard, and is played once for them all.
        self._played: dict[int, tuple[Variation, SpecResult]] = {}

    def run(self, job: Job) -> SpecResult:
        assert isinstance(job, MissJob)
        result = self._steer(job)
        for variation in job.variations if result.skipped else ():
            played = replace(self._vary(job, variation), name=job.name)
            if played.crashed:
                return played
            if objection := job.check.objection(played.failed):
                note = f"blocked {variation.label} ({objection.reason})"
                blocked = replace(played, failed=(), message="", screenshot=None, note=note)
                return replace(blocked, done_by=job.check.rule.name, objection=objection)
            if job.obstacle:
                result = replace(result, note="no variation of the story's steps broke it")
        return result

    def _vary(self, job: MissJob, variation: Variation) -> SpecResult:
        if id(variation) not in self._played:
            varied = replace(job, checked=variation.checked, plan=variation.plan)
            self._played[id(variation)] = variation, super().run(varied)
        return self._played[id(variation)][1]

    def _steer(self, job: MissJob) -> SpecResult:
        if job.obstacle:
            return SpecResult(job.name, skipped=True, note=job.obstacle)
        recorder = self.recorder(job)
        steps = _MissSteps(recorder, job)
        result = self.play(job, steps, recorder)
        if result.passed and (objection := steps.objection):
            return replace(result, note=f"blocked ({objection.reason})", objection=objection)
        # An app that turns a wrong value away before the guard has done nothing wrong.
        if steps.is_steering and not result.crashed:
            return SpecResult(job.name, skipped=True, note=result.message)
        return result


class _MissSteps(Steps):
    """Follows a plan as if the rule wanted the one check to fail."""

    def __init__(self, recorder: Recorder, job: MissJob) -> None:
        super().__init__(recorder.session, recorder.progress)
        self.job, self.check, self.value = job, job.check, job.value
        self.slot = (job.check.predicate, job.check.variable or "")
        # The run has begun to steer towards the miss, and has not come to a verdict.
        self.is_steering = False
        # The app has taken a breaking value, so the rule must object.
        self.is_entered = False
        self.objection: Failure | None = None
        # The story's earlier steps are taken rightly, though they may use the same variable.
        self._guards_left = sum(isinstance(s, ir.Guard) for s in job.plan.steps)
        self._guards_in_last_leg = sum(isinstance(s, ir.Guard) for s in last_leg(job.plan))

    @property
    def _is_due(self) -> bool:
        return self._guards_left <= self._guards_in_last_leg

    def act(self, act: ir.Act) -> None:
        if not self._is_due or act.sets != self.slot or self.value is None:
            super().act(act)
            return
        self._steer()
        if act.gesture == "tap" and act.target and act.target.text == act.value is not None:
            act = self._nearest_offered(act)
            self.is_entered = True
        super().act(act)
        if act.gesture in ("fill", "select") and act.target:
            self.is_entered = any(node.text == act.value for node in self.session.find(act.target))
        self.is_entered |= act.gesture == "toggle"

    def tap_keys(self, step: ir.TapKeys) -> None:
        if self._is_due and step.sets == self.slot and self.value is not None:
            self._steer()
            self.is_entered = True
        super().tap_keys(step)

    def _steer(self) -> None:
        self.is_steering, rule = True, self.check.rule
        if rule.kind == "milestone" and not self.monitor.unmet(rule.name):
            raise Stopped(f"{rule.objective} is reached before the value can be changed")

    def _nearest_offered(self, act: ir.Act) -> ir.Act:
        """No list offers a name that is one letter off, but it may offer a look-alike."""
        assert act.target
        others = replace(act.target, text=None)
        if self.session.find(act.target) or not (others.id or others.css or others.within):
            return act
        texts = [clean(node.text) for node in self.pilot.wait_for(others)]
        wrong = [text for text in texts if text and self._breaks(text)]
        for text in difflib.get_close_matches(str(act.value), wrong, n=1, cutoff=0):
            return replace(act, target=replace(others, text=text), value=text)
        return act

    def _breaks(self, text: str) -> bool:
        """Asks a new monitor, which has seen nothing else."""
        scratch = self.job.monitor()
        scratch.observe({self.check.predicate: {self.slot[1]: text}})
        return self.check.objection(scratch.unmet(self.check.rule.name)) is not None

    def unmet(self, test: ir.Holds) -> list[Failure]:
        failed = super().unmet(test)
        if not self._is_due or self.slot not in test.slots:
            return failed
        self.is_steering = True
        return self._inverted(failed, self.monitor.unmet(self.check.rule.name))

    def row_failures(self, step: ir.PickRow, target: dict[str, object]) -> list[Failure]:
        failed = super().row_failures(step, target)
        if not self._is_due or step.predicate != self.check.predicate:
            return failed
        self.is_steering = True
        own = self.monitor.unmet(self.check.rule.name, target, step.predicate)
        return [] if self.check.objection(own) else [self._no_miss]

    def _inverted(self, failed: list[Failure], own: list[Failure]) -> list[Failure]:
        """Empty at the closest miss, one longer at any other miss, and longer still at none."""
        rest = [each for each in failed if (each.predicate, each.variable) != self.slot]
        objection = self.check.objection(own)
        if objection is None:
            return rest + [self._no_miss] * 2
        is_closest = self.value is None or self.monitor.value(".".join(self.slot)) == self.value
        return rest + [self._no_miss] * (not is_closest)

    @property
    def _no_miss(self) -> Failure:
        return Failure(self.check.rule.name, None, None, "miss", True, False, "nothing breaks it")

    def guard(self, step: ir.Guard) -> None:
        rule = self.check.rule
        self._guards_left -= 1
        if self._guards_left:
            super().guard(step)
            return
        rows = self.lists[self.check.predicate]
        target = rows.targets()[rows.picked] if rows.rows else None
        failed = self.monitor.unmet(rule.name, target, self.check.predicate if target else "")
        if objection := self.check.objection(failed):
            self.done_by, self.objection, self.is_steering = rule.name, objection, False
        elif self.is_entered:
            self.is_steering = False
            raise Stopped(f"the app took a value that breaks it, and {rule.name} did not see that")
        else:
            raise Stopped("the app offers no value that breaks it")
