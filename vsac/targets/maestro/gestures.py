"""A plan's gestures as Maestro commands."""

from vsac.runtime.python.driver.gestures import GESTURES
from vsac.runtime.python.driver.plan import Act, Commit, Computed, Given, Open, Seen, TapKeys, Value
from vsac.runtime.python.selectors import Selector
from vsac.targets.javascript.literals import Code, literal, string
from vsac.targets.maestro import css
from vsac.targets.maestro.commands import (
    VSAC,
    Command,
    Element,
    evaluate,
    expression,
    label,
    milliseconds,
    note,
    repeat,
    verbatim,
    vsac,
    when,
)
from vsac.targets.maestro.guards import IRREVERSIBLE
from vsac.targets.maestro.selectors import as_element, own, refuse, regex
from vsac.targets.maestro.support import Support, parametrised

_VALUE = Code(f"{VSAC}.value")
_TAPS = {name: kind.maestro for name, kind in GESTURES.items() if kind.maestro}
_KEYS = {"enter": "Enter", "backspace": "Backspace"}
_WEB_TICKED = ":checked, [aria-checked=true], [aria-pressed=true]"
_UNSUPPORTED = {
    "scroll": "it cannot tell where an element ends",
    "slide": "it cannot tell where a slider stands",
    "hover": "a phone has no pointer",
    "back": "it does nothing on iOS, so tap the app's own button",
    "key": f"it presses only {' or '.join(_KEYS)}",
}


class Gestures:
    def __init__(self, support: Support) -> None:
        self.support, self.is_web = support, support.is_web
        # The picked row of each list.
        self.rows: dict[str, Element] = {}

    def element(
        self, target: Selector | None, value: Value | None = None, row: str | None = None
    ) -> Element:
        adapted = self.support.adapt(target or Selector(), "a step's selector")
        return self.support.noted(
            as_element(adapted, self.rows[row] if row else None, _text(value))
        )

    def target(self, act: Act) -> Element:
        return self.element(act.target, act.value, act.row)

    def compute(self, value: Value | None, always: bool = False) -> list[Command]:
        """Leave a value that is known only at run time in `output.vsac.value`."""
        if not isinstance(value, Computed) or (_is_given_text(value) and not always):
            return []
        self.support.writes_dates |= bool(value.format) and value.type != "number"
        return [evaluate(vsac("compute", _recipe(value)))]

    def wait(self, element: Element, title: str = "") -> Command:
        named = {"label": label(title)} if title else {}
        timeout = milliseconds(self.support.timeouts.screen)
        return {"extendedWaitUntil": {"visible": element, "timeout": timeout, **named}}

    def reach(self, element: Element, may_be_above: bool = False) -> list[Command]:
        # A part is enough: an element may be larger than the screen.
        timeout = milliseconds(self.support.timeouts.screen)
        down = {"element": element, "visibilityPercentage": 50, "timeout": timeout}
        up = {**down, "direction": "UP"}
        first, last = (down, up) if self.is_web else (up, down)
        scrolls = [{**first, "optional": True}, last] if may_be_above else [down]
        return [{"scrollUntilVisible": each} for each in scrolls]

    def act(self, act: Act, then: Act | None = None) -> list[Command]:
        """`then` is the next gesture, if that is known."""
        if act.gesture == "back" and self.support.platform != "ios":
            return ["back"]
        value = act.value or ""
        target = self.target(act)
        tap: Command = {"tapOn": target}
        match act.gesture:
            case gesture if gesture in _TAPS:
                return [{_TAPS[gesture]: target}]
            case "hover" if self.is_web:
                # The mouse stays where it has clicked.
                return [tap]
            case "wait":
                return [self.wait(target)]
            case "fill":
                # Maestro takes an element under the keyboard for visible, and would tap a key.
                stays = self.is_web or (then and (then.gesture, then.target) == ("key", act.target))
                hide: list[Command] = [] if stays else ["hideKeyboard"]
                return [tap, self._erase(target), *self._type(value), *hide]
            case "select":
                return [tap, *self._choose(self.option(value))]
            case "toggle":
                return self._toggle(target, value)
            case "swipe":
                return [{"swipe": _swipe(target, value)}]
            case "key" if isinstance(value, str) and value.lower() in _KEYS:
                return [tap, {"pressKey": _KEYS[value.lower()]}]
        raise refuse(self.support.schema, f"a `{act.gesture}` step", _UNSUPPORTED[act.gesture])

    def option(self, value: Value) -> Element:
        """What a `select` step chooses."""
        return {"text": regex("text", value) if isinstance(value, str) else _of("exactText", value)}

    def keys(self, step: TapKeys) -> list[Command]:
        keys = {char: self.element(selector) for char, selector in step.keys}
        if isinstance(step.value, str):
            if not set(step.value) <= set(keys):
                problem = "it lacks a key; name that under `keys`"
                raise refuse(self.support.schema, "a `keypad`", problem)
            return [{"tapOn": keys[char]} for char in step.value]
        taps = [when(f"{VSAC}.key === {literal(char)}", [{"tapOn": keys[char]}]) for char in keys]
        each = repeat(vsac("nextKey", "".join(keys)), taps, "Tap the keys")
        return [*self.compute(step.value, always=True), each]

    def open(self, step: Open, address: str) -> list[Command]:
        """`address` is code for the app's own, on the web."""
        link = dict(step.links).get(self.support.platform)
        if link is None:
            raise refuse(self.support.schema, "`links`", f"it has none for {self.support.platform}")
        if self.is_web:
            written = expression(vsac("address", _text(link), Code(address)))
        else:
            written = verbatim(link) if isinstance(link, str) else _of("typeable", link)
        return [*self.compute(link), {"openLink": written}]

    def only_one(self, commit: Commit) -> list[Command]:
        """Maestro takes the first of several matches, and of several containers, without a word."""
        part: Element | None = self.target(commit.gesture)
        steps: list[Command] = []
        while part is not None and part not in self.rows.values():
            if "index" not in part:
                title = label(f"Only one element triggers {commit.action}")
                steps.append({"assertNotVisible": {**part, "index": 1, "label": title}})
            part = part.get("childOf")
        return steps

    def commit(self, commit: Commit) -> Command:
        act, title = commit.gesture, label(IRREVERSIBLE + commit.action)
        if act.gesture == "key":
            return {"pressKey": {"key": "Enter", "label": title}}
        if act.gesture == "swipe":
            return {"swipe": {**_swipe(self.target(act), act.value), "label": title}}
        return {
            _TAPS[act.gesture]: {**self.target(act), "retryTapIfNoChange": False, "label": title}
        }

    def _choose(self, option: Element) -> list[Command]:
        if self.is_web:
            # The list's own text matches too, and its options come last.
            return [{"tapOn": {**option, "index": -1}}]
        return [*self.reach(option, may_be_above=True), {"tapOn": option}]

    def _erase(self, field: Element) -> Command:
        """On the web it takes seconds, so it is left out where the field is seen to be empty."""
        if not self.is_web:
            return "eraseText"
        element, env = parametrised(field)
        filled = {"text": ".+", "css": css.or_head(":not(:placeholder-shown)"), "childOf": element}
        commands = [
            when("", [note(vsac("mark", "empty"))], notVisible=filled),
            when(f"!{vsac('was', 'empty')}", ["eraseText"]),
        ]
        return self.support.run("erase", commands, **env)

    def _type(self, value: Value) -> list[Command]:
        if isinstance(value, str) and any(char < " " for char in value):
            problem = "it would press Enter or Tab for a control character in the text"
            raise refuse(self.support.schema, "a `fill` step", problem)
        text = verbatim(value) if isinstance(value, str) else _of("typeable", value)
        return [{"inputText": text}] if text else []

    def _toggle(self, target: Element, value: Value) -> list[Command]:
        def flip(wanted: bool) -> Command:
            ticked = f":not({_WEB_TICKED})" if wanted else _WEB_TICKED
            if "css" in target:
                ticked = f":is({target['css']}):is({ticked})"
            state = {"css": css.or_head(ticked)} if self.is_web else {"checked": not wanted}
            is_wanted = (
                "" if isinstance(value, str) else f"{_text(value)} === {string(literal(wanted))}"
            )
            other_way = {**own(target), **state, "childOf": target}
            return when(is_wanted, [{"tapOn": target}], visible=other_way)

        return [flip(value == "true")] if isinstance(value, str) else [flip(True), flip(False)]


def _is_given_text(value: Computed) -> bool:
    return isinstance(value.source, Given) and not value.offset and not value.format


def _recipe(value: Computed) -> dict[str, str]:
    if isinstance(value.source, Given):
        source = {"given": value.source.name}
    elif isinstance(value.source, Seen):
        source = {"seen": ".".join(filter(None, (value.source.rule, *value.source.slot)))}
    else:
        source = {"day": value.source.weekday or "today"}
    options = {"offset": f"{value.offset:f}" if value.offset else "", "format": value.format}
    return source | {name: each for name, each in options.items() if each}


def _text(value: Value | None) -> Code:
    if isinstance(value, Computed) and isinstance(value.source, Given) and _is_given_text(value):
        return vsac("givenText", value.source.name)
    return Code(literal(value)) if isinstance(value, str) else _VALUE


def _of(method: str, value: Value) -> str:
    return expression(vsac(method, _text(value)))


def _swipe(target: Element, direction: Value | None) -> dict[str, object]:
    return {"from": target, "direction": str(direction or "left").upper()}
