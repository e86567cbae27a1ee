"""The commands that try each of a screen's choices, and see whether all have been tried."""

from vsac.runtime.python.driver import plan as ir
from vsac.targets.javascript.literals import Code
from vsac.targets.maestro import css
from vsac.targets.maestro.commands import (
    VSAC,
    Command,
    Element,
    evaluate,
    expression,
    note,
    repeat,
    vsac,
    when,
)
from vsac.targets.maestro.selectors import SOME_TEXT, as_element, own
from vsac.targets.maestro.support import Support

_DISABLED = css.or_head(":disabled, :disabled *, [aria-disabled=true], [aria-disabled=true] *")
_EDGES = {"LEFT": -1, "UP": -1, "RIGHT": 0, "DOWN": 0}


class Choices:
    def __init__(self, support: Support, step: ir.TryEach, number: int) -> None:
        self.support, self.step, self.number = support, step, number
        self.state = f"{VSAC}.choices[{number}]"
        self.selector = support.adapt(step.choices, "a step's selector")
        self.all = as_element(self.selector)
        self.current = {**self.all, "index": expression(f"{self.state}.index")}
        # If none suits, the run may end by doing nothing.
        self.may_idle = any(isinstance(each, ir.Tried) for each in step.body)

    def loop(
        self, opening: list[Command], checks: list[Command], body: list[Command]
    ) -> list[Command]:
        step = self.step
        name = ".".join(step.sets) if step.sets else "choice"
        aim = [_copy(self.current), evaluate(vsac("aimsAt", name))]
        tap = [*(aim if self.may_idle and step.sets else []), *checks, {"tapOn": self.current}]
        found = evaluate(f"{self.state}.found = true")
        commands = [
            # The last try left the choices open.
            *([when(f"!{self.state}.returning", opening)] if opening else []),
            when("", [found, *tap, *body], visible=self.current),
            *([when(f"!{self.state}.found", self._look_for_more())] if self.may_idle else []),
        ]
        slots = (".".join(slot) for slot in step.until.slots)
        more = vsac("nextChoice", self.number, step.until.rule, *slots)
        title = f"Try each {name} for {step.until.rule}"
        return [evaluate(vsac("startChoices", self.number)), repeat(more, commands, title)]

    def excuse(self) -> Command:
        """A choice that is disabled need not have taken effect."""
        state = {"css": _DISABLED} if self.support.is_web else {**own(self.all), "enabled": False}
        disabled = [note(vsac("mark", "disabled"))]
        is_ignored = vsac("wasIgnored", self.step.until.rule)
        return when(is_ignored, disabled, visible={**state, "childOf": self.current})

    def _look_for_more(self) -> list[Command]:
        """Maestro sees only the choices that are in view. Others may have suited."""
        rule, query = self.step.until.rule, css.exact_css(self.selector)
        if self.support.is_web and query and ":has(" not in query:
            command = note(vsac("mark", "all"))
            for edge in (-1, 0):
                leaf = {"text": ".*", "childOf": {**self.all, "index": edge}}
                is_edge = {"css": expression(vsac("outermost", query, edge)), "childOf": leaf}
                command = when("", [command], visible=is_edge)
            return [command, evaluate(vsac("triedAll", rule, vsac("was", "all")))]
        swipes: list[Command] = []
        for direction, edge in _EDGES.items():
            choice = {**self.all, "index": edge}
            swipe = {"swipe": {"from": choice, "direction": direction, "optional": True}}
            before, after = (evaluate(vsac("sawEdge", each)) for each in (False, True))
            swipes += [_copy(choice), before, swipe, _copy(choice), after]
        unmoved = evaluate(vsac("triedAll", rule, Code(f"!{vsac('was', 'moved')}")))
        return [self.support.run("more_choices", swipes), unmoved]


def _copy(choice: Element) -> Command:
    return {"copyTextFrom": {"text": SOME_TEXT, "childOf": choice, "optional": True}}
