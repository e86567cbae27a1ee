"""A plan's gestures as Maestro commands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from vsac.compiler.schema import Schema
from vsac.runtime.python.driver.gestures import GESTURES
from vsac.runtime.python.driver.plan import Act, Commit, Computed, Given, Seen, TapKeys, Value
from vsac.runtime.python.selectors import Selector
from vsac.targets.javascript.literals import Code, literal
from vsac.targets.maestro.commands import (
    VSAC,
    Command,
    Inline,
    evaluate,
    expression,
    label,
    repeat,
    verbatim,
    vsac,
    when,
)
from vsac.targets.maestro.guards import IRREVERSIBLE
from vsac.targets.maestro.lookups import element_shape, fill_in
from vsac.targets.maestro.selectors import adapt, as_yaml, own, refuse
from vsac.targets.maestro.triggers import Triggers

_VALUE = Code(f"{VSAC}.value")
_TAPS = {name: kind.maestro for name, kind in GESTURES.items() if kind.maestro}
_KEYS = {"enter": "Enter", "backspace": "Backspace"}
_WEB_TICKED = ":checked, [aria-checked=true], [aria-pressed=true]"


def compute(value: Value | None) -> list[Command]:
    """Leave a value that is known only at run time in `output.vsac.value`."""
    if not isinstance(value, Computed):
        return []
    if isinstance(value.source, Given):
        source = {"given": value.source.name}
    elif isinstance(value.source, Seen):
        source = {"seen": ".".join(filter(None, (value.source.rule, *value.source.slot)))}
    else:
        source = {"day": value.source.weekday or "today"}
    options = {"offset": value.offset and f"{value.offset:f}", "format": value.format}
    return [evaluate(vsac("compute", source | {k: v for k, v in options.items() if v}))]


@dataclass(frozen=True)
class Gestures:
    schema: Schema
    platform: str
    # The actions whose triggers may be on the screen. None if the screen is not known.
    actions: Sequence[str] | None = None
    is_planned: bool = False

    def selector(
        self, target: Selector | None, value: Value | None = None, row: str | None = None
    ) -> Inline:
        adapted = self._adapt(target or Selector())
        rows = row and self.schema.predicates[row].rows
        scope = fill_in(element_shape(self._adapt(rows)), f"{VSAC}.row") if rows else None
        return as_yaml(adapted, scope, None if value is None else _text(value))

    def wait(self, selector: Inline, title: str) -> Command:
        timeout = round(self.schema.navigation.timeouts.screen * 1000)
        return {
            "extendedWaitUntil": {"label": label(title), "visible": selector, "timeout": timeout}
        }

    def reach(self, selector: Inline) -> Command:
        timeout = round(self.schema.navigation.timeouts.screen * 1000)
        # A part is enough: an element may be larger than the screen.
        return {
            "scrollUntilVisible": Inline(element=selector, visibilityPercentage=50, timeout=timeout)
        }

    def act(self, act: Act) -> list[Command]:
        if act.gesture == "back":
            return ["back"]
        target = self.selector(act.target, act.value, act.row)
        if act.gesture == "wait":
            return [*compute(act.value), self.wait(target, "Wait for an element")]
        # Scrolling would change which row is which.
        reach = [] if act.row else [self.reach(target)]
        checks = self.triggers.not_inside(act.gesture, target)
        return [*compute(act.value), *reach, *checks, *self._gesture(act, target)]

    def tap(self, target: Inline) -> list[Command]:
        return [*self.triggers.not_inside("tap", target), _once("tapOn", target)]

    def keys(self, step: TapKeys) -> list[Command]:
        keys = {char: self.selector(selector) for char, selector in step.keys}
        if isinstance(step.value, str):
            if not set(step.value) <= set(keys):
                raise refuse(self.schema, "a `keypad`", "it lacks a key; name that under `keys`")
            return [command for char in step.value for command in self.tap(keys[char])]
        taps = [when(f"({VSAC}.key === {literal(char)})", self.tap(keys[char])) for char in keys]
        return [*compute(step.value), repeat(vsac("nextKey", "".join(keys)), taps, "Tap the keys")]

    def aim(self, commit: Commit) -> list[Command]:
        """Before the guard: bring the trigger into view, and make sure that it is the only one."""
        act = commit.gesture
        target = self.selector(act.target, act.value, act.row)
        steps = [] if act.row else [self.reach(target)]
        # Maestro takes the first of several matches, and of several containers, without a word.
        part: Inline | None = target
        while part is not None:
            if "index" not in part:
                title = f"Only one element triggers {commit.action}"
                steps.append({"assertNotVisible": Inline(part, index=1, label=label(title))})
            part = part.get("childOf")
        if act.gesture == "key":
            steps += self.tap(target)
        return steps + self.triggers.not_inside(act.gesture, target, [commit.action])

    def commit(self, commit: Commit) -> Command:
        act, title = commit.gesture, label(IRREVERSIBLE + commit.action)
        target = self.selector(act.target, act.value, act.row)
        if act.gesture == "key":
            return {"pressKey": {"label": title, "key": "Enter"}}
        if act.gesture == "swipe":
            return {"swipe": {"label": title, **_swipe(target, act.value)}}
        return _once(_TAPS[act.gesture], target, label=title)

    @property
    def triggers(self) -> Triggers:
        return Triggers(self.schema, self.platform, self.actions, self.is_planned)

    def on_screen(self, actions: Sequence[str] | None) -> "Gestures":
        return replace(self, actions=actions)

    def _adapt(self, selector: Selector) -> Selector:
        return adapt(self.schema, selector, self.platform, "a step's selector")

    def _gesture(self, act: Act, target: Inline) -> list[Command]:
        value, tap = act.value or "", _once("tapOn", target)
        match act.gesture:
            case "tap" | "long_press":
                return [_once(_TAPS[act.gesture], target)]
            case "fill":
                return [tap, "eraseText", *self._type(value)]
            case "select":
                option = Inline(text=expression(vsac("text", _text(value))))
                # On the web the list's own text matches too, and its options come last.
                return [tap, *self.tap(Inline(option, index=-1) if self.is_web else option)]
            case "toggle":
                return self._toggle(target, value)
            case "swipe":
                return [{"swipe": _swipe(target, value)}]
            case "key" if isinstance(value, str) and value.lower() in _KEYS:
                return [tap, {"pressKey": _KEYS[value.lower()]}]
            case "key":
                raise refuse(self.schema, "a `key` step", f"it presses only {' or '.join(_KEYS)}")
        raise refuse(self.schema, "a `scroll` step", "it cannot tell where an element ends")

    @property
    def is_web(self) -> bool:
        return self.platform == "web"

    def _type(self, value: Value) -> list[Command]:
        if isinstance(value, str) and any(char < " " for char in value):
            problem = "it would press Enter or Tab for a control character in the text"
            raise refuse(self.schema, "a `fill` step", problem)
        text = verbatim(value) if isinstance(value, str) else expression(vsac("verbatim", _VALUE))
        # Maestro takes an element under the keyboard for visible, and would tap a key.
        hide: list[Command] = ["hideKeyboard"] if self.platform == "android" else []
        return [{"inputText": text}, *hide] if text else hide

    def _toggle(self, target: Inline, value: Value) -> list[Command]:
        def flip(wanted: bool) -> Command:
            css = f":not({_WEB_TICKED})" if wanted else _WEB_TICKED
            state = {"css": f"{css}, head"} if self.is_web else {"checked": not wanted}
            is_wanted = f"({_text(value)} === {literal(literal(wanted))})"
            other_way = Inline({**own(target), **state}, childOf=target)
            return when(is_wanted, [_once("tapOn", target)], visible=other_way)

        return [flip(value == "true")] if isinstance(value, str) else [flip(True), flip(False)]


def _text(value: Value) -> Code:
    return Code(literal(value)) if isinstance(value, str) else _VALUE


def _once(command: str, target: Inline, **more: str) -> Command:
    # Older Maestros tap again if the screen did not change.
    return {command: Inline(target, retryTapIfNoChange=False, **more)}


def _swipe(target: Inline, direction: Value | None) -> dict[str, object]:
    return {"from": target, "direction": str(direction or "left").upper()}
