"""Which irreversible actions a command sets off, and whether it can be guarded."""

from dataclasses import dataclass

from vsac.compiler.check.model import Checked, Happened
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
# Each action, with the marks of its screen if it is made only there.
Hits = dict[str, list[Selector]]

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
    checked: Checked
    platform: str
    # What the calls that lead to the command have set in `env`.
    env: dict[str, str]

    @property
    def schema(self) -> Schema:
        return self.checked.schema

    def hits(self, step: Step, target: Target) -> tuple[Hits, bool]:
        """The actions that the gesture may set off, and whether it may be none of them."""
        word, _, name = step.directive.partition(" ")
        if word == "action" and name.strip() in self.schema.actions:
            return {name.strip(): []}, False
        if word == "action":
            message = f"the app has no action {name}{suggest(name, self.schema.actions)}"
            raise error("unknown-action", message, step.span)
        if step.directive not in ("", "safe", "done"):
            raise error("bad-comment", "a comment says `action NAME`, `safe` or `done`", step.span)
        if word == "safe" or not may_trigger(step):
            return {}, True
        is_enter = TRIGGERS[step.name] == ("key",)
        for gesture in () if is_enter and not taps.is_named(target) else TRIGGERS[step.name]:
            if hits := self.triggered(step, gesture, target):
                wanted = {name: marks for name, marks in hits.items() if self._matters(name)}
                is_harmless = any(self.schema.actions[name].reversible for name in hits)
                return wanted, is_harmless or self._is_safe(target)
        return self._submitted(step) if is_enter and not self._is_safe(target) else {}, True

    def triggered(self, step: Step, gesture: str, target: Target) -> Hits:
        hits: Hits = {}
        for action in self.schema.actions.values():
            for each in action.triggers:
                trigger = each.selector.on(self.platform)
                if each.gesture != gesture or not trigger:
                    continue
                answer = self._selects(target, trigger)
                if answer == "depends" and self._matters(action.name):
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

    def _submitted(self, step: Step) -> Hits:
        """Enter may send a form, as its button would. So on an action's screen it is the action."""
        hits: Hits = {}
        for action in self.schema.actions.values():
            triggers = [each for each in action.triggers if each.selector.on(self.platform)]
            if action.reversible or not any(each.gesture in ("tap", "key") for each in triggers):
                continue
            hits[action.name] = [mark for mark in action.on if mark.on(self.platform)]
            if not hits[action.name] or action.row:
                message = f"Enter may send a form, and so set off {action.name}; {_SETTLE}"
                raise error("unclassified", message, step.span)
        return hits

    def _matters(self, name: str) -> bool:
        """A reversible action that no rule speaks of is an ordinary step."""
        rules = self.checked.by_name.values()
        named = {part.name for rule in rules for part in rule.parts if isinstance(part, Happened)}
        is_named = name in named or any(rule.objective == name for rule in rules)
        return is_named or not self.schema.actions[name].reversible

    def _is_safe(self, target: Target) -> bool:
        listed = (each.on(self.platform) for each in self.schema.safe)
        return any(
            taps.selects(target, each, self.platform) == "yes"
            for each in listed
            if each and not (each.within or each.has)
        )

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
        elif step.name == "inputText":
            problem = "the guard must see the text; type it without the line end, then `pressKey`"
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
