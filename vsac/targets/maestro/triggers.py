"""Checks that stop a flow before an ordinary gesture that would set off an irreversible action."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from vsac.compiler.schema import Action, Schema
from vsac.diagnostics import InputError
from vsac.runtime.python.selectors import Selector
from vsac.targets.maestro import css
from vsac.targets.maestro.commands import Command, Element, label, note, verbatim, vsac, when
from vsac.targets.maestro.reads import page_marks
from vsac.targets.maestro.selectors import adapt, as_element, merged, own, regex
from vsac.targets.maestro.support import Support

_IN_BUTTON = css.or_head(":is(button, a, [role=button]) *")


@dataclass(frozen=True)
class Triggers:
    support: Support
    # The actions of the screen. None if it is not known which screen is in front.
    actions: Collection[str] | None = None
    # A planned flow knows its screens, so it can shun one whose trigger Maestro cannot select.
    may_shun: bool = False

    def not_inside(
        self, gesture: str, targets: Sequence[Element], but: Collection[str] = ()
    ) -> list[Command]:
        """The elements are no triggers, and lie in none; other than those of the actions `but`."""
        # A long press that has no meaning of its own is taken for a tap, and the rest start so.
        is_plain = gesture == "swipe" or (gesture == "long_press" and but)
        commands = []
        for action, selector, trigger in self._each(
            {gesture} if is_plain else {gesture, "tap"}, but
        ):
            if not selector:
                suspects = list(targets)
            elif "css" in trigger and css.exact_css(selector):
                suspects = [_within_css(each, css.exact_css(selector) or "") for each in targets]
            else:
                suspects = [{**each, "childOf": trigger} for each in merged(map(_named, targets))]
            commands += [step for each in suspects for step in self._forbid(each, action)]
        return commands

    def not_around(self, target: Element, but: Collection[str] = ()) -> list[Command]:
        """The element holds no trigger, and is no other part of a trigger's button."""
        return [
            command
            for action, selector, trigger in self._each({"tap"}, but)
            if selector
            for suspect in self._around(target, trigger)
            for command in self._forbid(suspect, action)
        ]

    def not_focused(self, but: Collection[str] = ()) -> list[Command]:
        """Enter would go to no trigger, wherever the app has put the focus."""
        focus = {"css": css.or_head(":focus")} if self.support.is_web else {"focused": True}
        return [
            command
            for action, _, trigger in self._each({"key", "tap"}, but)
            for command in self._forbid({**focus, "childOf": trigger}, action)
        ]

    def unlike(self, target: Element) -> list[str]:
        """The actions that have a page of their own, and triggers with other ids than this."""

        def differs(selector: Selector | None) -> bool:
            is_named = selector and isinstance(selector.id, str) and "id" in target
            return not selector or bool(is_named and regex("id", str(selector.id)) != target["id"])

        platform = self.support.platform
        return [
            name
            for name, action in self.support.schema.actions.items()
            if action.on and all(differs(each.selector.on(platform)) for each in action.triggers)
        ]

    def _around(self, target: Element, trigger: Element) -> Iterator[Element]:
        inner = own(trigger)
        if "css" in inner:
            yield {**inner, "childOf": target}
            return
        if not inner:
            return
        holding = [*target.get("containsDescendants", ()), inner]
        yield {**own(target), "containsDescendants": holding, "childOf": target}
        if "css" in target:
            return
        both = [inner, own(target)]
        if self.support.is_web:
            parent = {"containsChild": inner, "containsDescendants": both}
            yield {**inner, "css": _IN_BUTTON, "childOf": {**inner, "childOf": parent}}
        elif self.support.platform == "android":
            # With no index Maestro prefers what is clickable: first among the trigger's ancestors,
            # then in the chosen one. Only a clickable ancestor is chosen both times.
            ancestor = {"containsDescendants": [inner], "below": {"index": 0}}
            yield {"containsDescendants": both, "childOf": {"childOf": ancestor}}

    def _each(
        self, gestures: set[str], but: Collection[str]
    ) -> Iterator[tuple[Action, Selector | None, Element]]:
        """With no selector if any element of the action's page has to be taken for its trigger."""
        for name, action in self.support.schema.actions.items():
            is_elsewhere = action.on and self.actions is not None and name not in self.actions
            is_safe = name in but or is_elsewhere or action.reversible
            for trigger in () if is_safe else action.triggers:
                if trigger.gesture in gestures and trigger.selector.on(self.support.platform):
                    yield action, *self._trigger(action, trigger.selector)

    def _trigger(self, action: Action, selector: Selector) -> tuple[Selector | None, Element]:
        try:
            return _adapted(self.support.schema, self.support.platform, action.name, selector)
        except InputError:
            if self.may_shun and self.actions is None and self._pages(action) is not None:
                return None, {}
            raise

    def _pages(self, action: Action) -> list[Element] | None:
        """None if they cannot be told from other screens."""
        try:
            subject = f"a selector of `{action.name}`"
            return page_marks(self.support, action.on, subject) if action.on else None
        except InputError:
            if self.may_shun:
                return None
            raise

    def _forbid(self, suspect: Element, action: Action) -> list[Command]:
        title = label(f"This does not set off {action.name}")
        check: Command = {"assertNotVisible": {**suspect, "label": title}}
        pages = self._pages(action) if self.actions is None else None
        if pages is None:
            return [check]
        # The button may be shared, as every dialog's OK is; the action's page tells. A condition
        # that is false takes Maestro seconds, so the one that usually holds is first.
        on_page = [when("", [check], visible=page) for page in pages]
        clear = when("", [note(vsac("mark", "clear"))], notVisible=suspect)
        return [clear, when(f"!{vsac('was', 'clear')}", on_page)]


@lru_cache(maxsize=1024)
def _adapted(
    schema: Schema, platform: str, action: str, trigger: Selector
) -> tuple[Selector, Element]:
    subject, name = f"a selector of `{action}`", schema.actions[action].row
    rows = name and schema.predicates[name].rows
    row = as_element(adapt(schema, rows, platform, subject), loose=True) if rows else None
    adapted = adapt(schema, trigger, platform, subject)
    return adapted, as_element(adapted, row, loose=True)


def _named(target: Element) -> Element:
    """What is known of the element, or else of the nearest container of which anything is."""
    return own(target) or _named(target["childOf"]) if "childOf" in target else own(target)


def _within_css(target: Element, trigger: str) -> Element:
    """CSS is quick only on a small part of the page, so it is asked of the target."""
    inside = f":is({trigger}), :is({trigger}) *"
    query = f":is({target['css']}):is({inside})" if "css" in target else inside
    return {**own(target), "css": verbatim(css.or_head(query)), "childOf": target}
