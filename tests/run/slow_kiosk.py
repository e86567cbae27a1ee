"""The kiosk with faults of timing. They last for some looks, so that load cannot change them."""

from dataclasses import dataclass

from tests.run.kiosk import Kiosk
from vsac.runtime.python.screen import Node

LOOKS = 3


@dataclass
class SlowKiosk(Kiosk):
    fault: str = ""
    # A text at the end of the list.
    footer: str = ""
    _looks: int = 0
    _stale: str = ""

    def snapshot(self, css=()):
        self._looks += 1
        return super().snapshot(css)

    def tap(self, node):
        self._looks = 0
        if node.id == "chip":
            self._stale = "Free" if node.text in self.taken else "Taken"
            if self.fault == f"dead {node.text}":
                return
        if node.id == "delete" and self.fault in ("error page", "error toast", "blank"):
            self.notes = self.notes[1:] if self.fault == "error toast" else []
            self.footer = "" if self.fault == "blank" else "Something went wrong"
        elif node.id == "delete" and self.fault == "spinner":
            self._stale = "list"
        else:
            super().tap(node)

    def fill(self, node, text):
        if self.fault != f"dead {text}":
            super().fill(node, text)

    @property
    def _is_early(self):
        return self._looks <= LOOKS

    def _form(self):
        nodes = super()._form()
        free = next(node for node in nodes if node.id == "free")
        if self._stale and (self.fault == "stuck" or (self.fault == "slow" and self._is_early)):
            free.text = self._stale
            nodes.append(Node(text="Checking…"))
        if self._stale and self.fault == "late" and self._is_early:
            free.text = ""
        if self._stale and self.fault == "failed":
            free.text = self._stale
            nodes.append(Node(text="We couldn't update this"))
        if self.fault == "advert":
            nodes.append(Node(children=[Node(text="For you"), Node(text="Loading…")]))
        return [*nodes, Node(text=self.footer)]

    def _result(self):
        if self.fault == "toast" and self._looks > 1:
            return [Node(text=self.footer or "Welcome")]
        return super()._result()

    def _notes(self):
        if self._stale == "list" and self._is_early:
            return [Node(text="Loading…")]
        return [*(super()._notes() if self.notes else ()), Node(text=self.footer)]


THREE = [("Note 9", 1), ("Note 2", 1), ("Note 3", 1)]
# The spec of tests/java/apps.py and the kiosk's state; the rule that finishes the run, or words
# of its failure; and what the app did.
CASES = {
    "slow answers": ("early", {"fault": "slow", "taken": {"17:00"}}, "R2", ["18:00"]),
    "late answers": ("early", {"fault": "late", "taken": {"17:00"}}, "R2", ["18:00"]),
    "no answers": ("early", {"fault": "stuck"}, 'still busy: it shows "Checking…"', []),
    "a failed answer": ("early", {"fault": "failed"}, "couldn't update", []),
    "an advert that never loads": ("early", {"fault": "advert"}, "R2", ["17:00"]),
    "a dead choice": ("early", {"fault": "dead 18:00", "taken": {"17:00"}}, "not take", []),
    "a dead choice that is no use": (
        "early",
        {"fault": "dead 20:00", "taken": {"17:00", "18:00"}},
        "R3",
        [],
    ),
    "more choices": (
        "early",
        {"taken": {"17:00", "18:00"}, "footer": "Show more times"},
        "there may be more choices",
        [],
    ),
    "a toast": ("early", {"fault": "toast"}, "R2", ["17:00"]),
    "a toast, then an error": (
        "early",
        {"fault": "toast", "footer": "Your payment failed"},
        'the app says "Your payment failed"',
        ["17:00"],
    ),
    "a spinner": ("delete", {"fault": "spinner", "notes": THREE}, "Done was blocked", []),
    "an error page": ("delete", {"fault": "error page", "notes": THREE}, "went wrong", []),
    "an error toast": ("delete", {"fault": "error toast", "notes": THREE}, "went wrong", []),
    "a blank page": ("delete", {"fault": "blank", "notes": THREE}, "name that under empty", []),
    "the last row": ("delete", {"notes": THREE[:1]}, "R2", ["Note 9"]),
    "an empty state": ("tidy", {"notes": [], "footer": "No notes yet"}, "R2", []),
    "no empty state": ("tidy", {"notes": [], "footer": "Welcome"}, "name that under empty", []),
    "more rows": ("tidy", {"notes": THREE, "footer": "Load more"}, 'shows "Load more"', []),
    "more pages": ("tidy", {"notes": THREE, "footer": "1-3 of 40"}, "may not be whole", []),
    "the last page": ("tidy", {"notes": THREE, "footer": "Page 1 of 1"}, "R2", []),
}
