"""Checks that stop a flow before an ordinary gesture that would set off an irreversible action."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from vsac.compiler.schema import Action, Schema
from vsac.diagnostics import InputError
from vsac.runtime.python.selectors import Selector
from vsac.targets.maestro.commands import VSAC, Command, Inline, evaluate, label, when
from vsac.targets.maestro.selectors import adapt, as_yaml, own

_IS_CLEAR = f"{VSAC}.isClear"


@dataclass(frozen=True)
class Triggers:
    schema: Schema
    platform: str
    # The actions of the screen. None if it is not known which screen is in front.
    actions: Collection[str] | None = None
    # A planned flow knows its screens, so it can shun one whose trigger Maestro cannot select.
    may_shun: bool = False

    def not_inside(self, gesture: str, target: Inline, but: Collection[str] = ()) -> list[Command]:
        """The element is no trigger, and lies in none; other than those of the actions `but`."""
        # A long press that has no meaning of its own is taken for a tap, and the rest start so.
        is_plain = gesture == "swipe" or (gesture == "long_press" and but)
        return [
            command
            for action, trigger in self._each({gesture} if is_plain else {gesture, "tap"}, but)
            for command in self._forbid(
                Inline(own(target), childOf=trigger) if trigger else Inline(target), action
            )
        ]

    def not_wrapping(self, target: Inline, but: Collection[str] = ()) -> list[Command]:
        """The element is not the button round a trigger's text. A card has other texts too."""
        second_text = Inline(text=r".*\S.*", index=1, childOf=target)
        return [
            command
            for action, trigger in self._each({"tap"}, but)
            if "text" in trigger and "text" not in target and not action.row
            for command in self._forbid(
                Inline(own(target), containsDescendants=[own(trigger)], childOf=target),
                action,
                notVisible=second_text,
            )
        ]

    def not_focused(self, but: Collection[str] = ()) -> list[Command]:
        """Enter would go to no trigger, wherever the app has put the focus."""
        focus = {"css": ":focus, head"} if self.platform == "web" else {"focused": True}
        return [
            command
            for action, trigger in self._each({"key", "tap"}, but)
            for command in self._forbid(Inline(focus, childOf=trigger), action)
        ]

    def _each(self, gestures: set[str], but: Collection[str]) -> Iterator[tuple[Action, Inline]]:
        for name, action in self.schema.actions.items():
            is_elsewhere = action.on and self.actions is not None and name not in self.actions
            for trigger in () if name in but or is_elsewhere else action.triggers:
                if trigger.gesture in gestures and trigger.selector.on(self.platform):
                    yield action, self._trigger(action, trigger.selector)

    def _trigger(self, action: Action, selector: Selector) -> Inline:
        """Empty if any element of the action's page has to be taken for it."""
        rows = action.row and self.schema.predicates[action.row].rows
        try:
            return self._selector(action, selector, self._selector(action, rows) if rows else None)
        except InputError:
            if self.may_shun and self.actions is None and self._pages(action) is not None:
                return Inline()
            raise

    def _pages(self, action: Action) -> list[Inline] | None:
        """None if they cannot be told from other screens."""
        pages = [page for page in action.on if page.on(self.platform)]
        try:
            return [self._selector(action, page) for page in pages] if action.on else None
        except InputError:
            if self.may_shun:
                return None
            raise

    def _forbid(self, suspect: Inline, action: Action, **condition: Inline) -> list[Command]:
        title = label(f"The next step does not set off {action.name}")
        check: Command = {"assertNotVisible": Inline(suspect, label=title)}
        conditions = [condition]
        if self.actions is None and (pages := self._pages(action)) is not None:
            # The button may be shared, as every dialog's OK is; the action's page tells.
            conditions = [{**condition, "visible": page} for page in pages]
        if conditions == [{}]:
            return [check]
        # A condition that is false takes Maestro seconds, so the one that usually holds is first.
        clear = {"when": {"notVisible": suspect}, "commands": [evaluate(f"{_IS_CLEAR} = true")]}
        return [
            evaluate(f"{_IS_CLEAR} = false"),
            {"runFlow": clear},
            *(when(f"!{_IS_CLEAR}", [check], "", **each) for each in conditions),
        ]

    def _selector(self, action: Action, selector: Selector, scope: Inline | None = None) -> Inline:
        adapted = adapt(self.schema, selector, self.platform, f"a selector of `{action.name}`")
        return as_yaml(adapted, scope, loose=True)
