"""Trying values until one suits, and what keeps a run that finds none from doing nothing."""

from collections.abc import Callable, Iterator
from functools import partial

from ..verdicts import Failure
from .choices import Choice, Choices, named_by, took_effect, would_suit
from .observer import Observer
from .plan import Holds
from .session import Session


class Tries:
    def __init__(
        self, session: Session, observer: Observer, unmet: Callable[[Holds], list[Failure]]
    ) -> None:
        self._session, self._monitor = session, session.monitor
        self._observer, self._unmet = observer, unmet
        app = self._monitor.spec.app
        self._single = {
            name: variable
            for name, variable in app.variables.items()
            if not app.predicates[name.partition(".")[0]].key
        }
        # The searches through choices that are under way, and the gesture before the last try.
        self._choosing: list[Holds] = []
        self._tried_at = 0.0
        self.forget()

    def forget(self) -> None:
        """After an action, what the app has turned down may be on offer."""
        # What kept a value that was tried from being judged.
        self.doubts: list[Failure] = []
        self._states: set[object] = set()

    def choose(self, offered: Choices, until: Holds) -> Iterator[None]:
        """Tap each choice and yield, for the caller to read the screen, until the test is true."""
        monitor, slot = self._monitor, until.slots[0]
        name = ".".join(slot)
        variable = self._single.get(name)
        before = variable and monitor.value(name)
        misses: dict[Choice, int] = {}
        for choice in offered.each():
            yield from self._after_choice(until)
            is_taken = partial(took_effect, monitor, slot, choice[0], before)
            if variable and not (len(until.slots) == 1 and is_taken()):
                self._settled(until)
            misses[choice] = len(self._unmet(until))
            if not misses[choice]:
                return
            offered.ignored.pop(choice, None)
            if variable and not is_taken():
                named = named_by(monitor, variable, choice[0])
                if would_suit(monitor, until.rule, slot, named):
                    offered.ignored[choice] = None
            before = variable and monitor.value(name)
        self._doubt(until, offered.doubt())
        # Leave the nearest miss on the screen: it explains a failure best.
        nearest = min(misses, key=misses.__getitem__, default=None)
        if nearest and nearest != choice and offered.again(nearest):
            yield from self._after_choice(until)

    def note(self, test: Holds) -> None:
        """A value has been tried. An answer that cannot be read is no refusal."""
        failed = self._settled(test)
        if not self.doubts and all(failure.observed is None for failure in failed):
            self.doubts = failed
        last, self._tried_at = self._tried_at, self._session.freshness.sent_at
        is_new = last != self._tried_at and test not in self._choosing
        if is_new and len(test.slots) > 1 and self._was_ignored(test, failed):
            self._doubt(test, f"the app did not take each {test.slots[0][1]}")

    def _after_choice(self, until: Holds) -> Iterator[None]:
        self._states.clear()
        self._choosing.append(until)
        yield
        self._choosing.pop()

    def _settled(self, test: Holds) -> list[Failure]:
        return self._observer.settled(partial(self._unmet, test))

    def _was_ignored(self, test: Holds, failed: list[Failure]) -> bool:
        """Each value that a rule lists suits it, and differs from those before."""
        later = {".".join(slot) for slot in test.slots[1:]}
        names = (self._single.keys() & self._session.profile.watched) - later
        state = test, *map(self._monitor.value, sorted(names))
        is_repeated = state in self._states
        self._states.add(state)
        own = [f.observed for f in failed if (f.predicate, f.variable) == test.slots[0]]
        # A yes or no is the app's answer, and not a value that was set.
        return is_repeated or not all(isinstance(each, bool) for each in own)

    def _doubt(self, test: Holds, reason: str) -> None:
        if reason and not self.doubts:
            self.doubts = [Failure(test.rule, None, None, "tried", True, False, reason)]
