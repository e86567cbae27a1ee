"""Gestures of which app.yaml says nothing. A person decides, and may have their yes saved."""

from dataclasses import replace
from pathlib import Path

from vsac.diagnostics import InputError
from vsac.live.guard import safe
from vsac.live.guard.approvals import ALWAYS, Overruled, Oversight
from vsac.live.guard.drift import drifted_actions
from vsac.live.guard.gestures import Gesture, Resolver
from vsac.live.guard.view import View, quoted
from vsac.runtime.python.driver.session import Session
from vsac.runtime.python.driver.triggers import drifted
from vsac.runtime.python.selectors import Selector

SAVE_OFFER = "To allow it always, this is added to `safe`:"


class Unknowns:
    def __init__(self, session: Session, oversight: Oversight, resolver: Resolver) -> None:
        self._session, self._oversight, self._resolver = session, oversight, resolver
        self._schema, self._secrets = oversight.monitor.checked.schema, oversight.monitor.secrets

    def question(self, view: View, gesture: Gesture) -> str:
        """Raises Overruled for what looks like a drifted trigger: a yes never overrides a rule."""
        node = gesture.node
        here, elsewhere = self._resolver.suspects(view.screen, node) if node else ([], [])
        if here:
            raise Overruled(
                f"That looks like the button of {here[0]}, so it is {drifted(here[0])}."
            )
        word = gesture.text if gesture.kind != "select" else quoted(gesture.text or "")
        what = " ".join(
            filter(None, [gesture.kind, word, f"on {view.named(node)}" if node else ""])
        )
        lines = [
            f"May the agent {what}? app.yaml does not say what that does, so no rule checks it."
        ]
        lines += [
            f"It looks like the button of {name}, which is irreversible." for name in elsewhere
        ]
        lines += self.drift(view)
        if selector := self._selector(view, gesture):
            lines.append(f"{SAVE_OFFER} {safe.spelt(selector)}")
        return self._secrets.mask("\n".join(lines))

    def clear(self, view: View, gesture: Gesture) -> str:
        """Raises Overruled unless a person says yes. Gives what to add to the agent's answer."""
        question, selector = self.question(view, gesture), self._selector(view, gesture)
        line = (
            selector and f"If it is harmless, your user can add {safe.spelt(selector)} to `safe`."
        )
        advice = " ".join([*self.drift(view), line or "Find another way, or tell your user."])
        if self._oversight.clear_unknown(question, advice) != ALWAYS or not selector:
            return ""
        self._resolver.harmless.add(selector)
        try:
            safe.save(Path(self._schema.span.source.name), selector)
        except InputError as error:
            return f"The yes was not saved: {error}. {line}"
        return "The yes is saved in app.yaml."

    def drift(self, view: View) -> list[str]:
        actions = drifted_actions(self._session, self._schema, view.screen)
        return [f"There is {drifted(action.name)}." for action in actions]

    def learn(self, view: View, gesture: Gesture, action: str) -> bool:
        """If the action has no trigger in sight, the tap that was caught making it becomes one."""
        in_sight = action in self._session.triggers(view.screen).buttons.values()
        tapped = gesture.node if gesture.kind == "tap" and not in_sight else None
        selector = safe.selector_for(view.screen, tapped) if tapped else None
        if selector:
            profile = self._session.profile
            declared = next(each for each in profile.actions if each.name == action)
            learnt = replace(declared, on=(), triggers=(("tap", selector),))
            self._session.profile = replace(profile, actions=(*profile.actions, learnt))
        return bool(selector)

    def _selector(self, view: View, gesture: Gesture) -> Selector | None:
        if not gesture.node or view.tells_secret(gesture.node):
            return None
        selector = safe.selector_for(view.screen, gesture.node)
        spelt = safe.spelt(selector) if selector else ""
        return selector if self._secrets.mask(spelt) == spelt else None
