"""Which irreversible actions a command sets off, and whether it can be guarded."""

from dataclasses import dataclass

from vsac.compiler.schema import Action, Schema
from vsac.diagnostics import suggest
from vsac.runtime.python.selectors import Selector
from vsac.targets.maestro.weave import taps
from vsac.targets.maestro.weave.flows import Step, error
from vsac.targets.maestro.weave.taps import EXPRESSION, Target

# Where the app has no meaning for a long press, it takes one for a tap.
TRIGGERS = {
    "tapOn": ("tap",),
    "doubleTapOn": ("tap",),
    "longPressOn": ("long_press", "tap"),
    "swipe": ("swipe",),
    "pressKey": ("key",),
    "inputText": ("key",),
}
_SETTLE = "say `# vsac: action NAME` or `# vsac: safe` on the line above it"


def is_gesture(step: Step) -> bool:
    if step.name == "inputText":
        # A line end is typed as Enter.
        return "\n" in step.text("text", short_form=True)
    return step.name in TRIGGERS


def may_trigger(gesture: Step) -> bool:
    """Of the keys, only Enter does."""
    key = gesture.text("key", short_form=True) if gesture.name == "pressKey" else "enter"
    return "enter" in key.lower() or bool(EXPRESSION.search(key))


@dataclass(frozen=True)
class Classifier:
    schema: Schema
    platform: str
    # What the calls that lead to the command have set in `env`.
    env: dict[str, str]

    def hits(self, step: Step, target: Target) -> dict[str, list[Selector]]:
        """The actions that the gesture sets off, each with the marks of its screen."""
        word, _, name = step.directive.partition(" ")
        if word == "action" and name.strip() in self.schema.actions:
            return {name.strip(): []}
        if word == "action":
            message = f"the app has no action {name}{suggest(name, self.schema.actions)}"
            raise error("unknown-action", message, step.span)
        if step.directive not in ("", "safe", "done"):
            raise error("bad-comment", "a comment says `action NAME`, `safe` or `done`", step.span)
        if word == "safe" or not may_trigger(step):
            return {}
        for gesture in TRIGGERS[step.name]:
            if hits := self.triggered(step, gesture, target):
                return hits
        return {}

    def triggered(self, step: Step, gesture: str, target: Target) -> dict[str, list[Selector]]:
        hits: dict[str, list[Selector]] = {}
        for action in self.schema.actions.values():
            for each in action.triggers:
                trigger = each.selector.on(self.platform)
                if each.gesture != gesture or not trigger:
                    continue
                answer = self._selects(target, trigger)
                if answer == "depends":
                    is_named = taps.is_named(target)
                    cause = "depends on a variable" if is_named else "is known only by its place"
                    message = f"this may set off {action.name}, since its element {cause}"
                    raise error("unclassified", f"{message}; {_SETTLE}", step.span)
                # No marks means on any screen, whatever the action's other triggers need.
                if answer == "yes" and hits.get(action.name) != []:
                    marks = _page_marks(action, trigger, self.platform)
                    earlier = hits.get(action.name, []) if marks else []
                    hits[action.name] = list(dict.fromkeys(earlier + marks))
        return hits

    def _selects(self, target: Target, trigger: Selector) -> taps.Answer:
        if not taps.is_named(target):
            return "depends"
        # The guard would stand in the subflow for all its callers, so `env` only clears.
        is_cleared = taps.selects(taps.bound(target, self.env), trigger, self.platform) == "no"
        answer = taps.selects(target, trigger, self.platform)
        return "no" if answer == "depends" and is_cleared else answer

    def require_guardable(self, step: Step, actions: list[str], optional: bool) -> None:
        problem = ""
        if optional:
            problem = "a guard is never optional; use `runFlow` with `when` in place of `optional`"
        elif step.name == "doubleTapOn" or step.text("repeat") not in ("", "1"):
            problem = "it taps more than once, and each tap needs a guard of its own"
        elif any(self.schema.actions[name].row for name in actions):
            problem = (
                "a flow cannot tell which row it taps; read the row's values on the next screen"
            )
        if problem:
            raise error(
                "cannot-weave", f"cannot guard {' or '.join(actions)} here: {problem}", step.span
            )


def _page_marks(action: Action, trigger: Selector, platform: str) -> list[Selector]:
    """What must be on the screen for a tap that is spelt like the trigger to be the action."""
    if action.on:
        return [mark for mark in action.on if mark.on(platform)]
    return [trigger] if trigger.within or trigger.has else []
