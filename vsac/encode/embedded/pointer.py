"""Asks a reading model which words of a story give each text variable.

Its answers are evidence, never the last word: it points at something even when nothing fits.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from vsac.encode import readers
from vsac.encode.embedded import english
from vsac.encode.embedded.catalog import Catalog, Slot
from vsac.encode.embedded.tokens import Token

# Each variable is one more pass of the model over the story, at about 3 ms a word.
_MOST_SLOTS = 4
_MOST_WORDS_READ = 140
LIKELY = -1.2
_UNKNOWN = -30.0
_OPENINGS = (
    ({"place", "origin"}, "From where? "),
    ({"place", "destination"}, "To where? "),
    ({"place"}, "Where? "),
    ({"person"}, "Who? "),
    ({"maker"}, "Who? "),
)


@dataclass(frozen=True)
class Pointer:
    story: str
    catalog: Catalog

    @cached_property
    def slots(self) -> list[Slot]:
        """The text variables that the model is asked about."""
        catalog = self.catalog
        texts = [
            slot
            for slot in catalog.slots
            if slot.type == "text"
            and not slot.variable.secret
            and slot.predicate.name not in catalog.outcome_predicates
        ]
        most = min(_MOST_SLOTS, _MOST_WORDS_READ // max(1, len(self.story.split())))
        if len(texts) > most:
            texts = [slot for slot in texts if slot.required]
        return texts if catalog.deeds and len(texts) <= most else []

    def weight(self, slot: Slot, tokens: Sequence[Token]) -> float:
        """The logarithm of the chance that these tokens, no more and no less, are its value."""
        answer = self._answer(slot)
        return answer.weight(tokens[0].start, tokens[-1].end) if answer else _UNKNOWN

    def is_given(self, slot: Slot) -> bool:
        answer = self._answer(slot)
        return bool(answer and answer.is_given)

    def evidence(self, slot: Slot, tokens: Sequence[Token]) -> float:
        """How much better the tokens suit this variable than the others, as a linker's score."""
        if slot not in self.slots or not self._answer(slot):
            return 0.0
        # It takes a start for an end too often to be trusted with which is which.
        weights = {
            each: max(self.weight(end, tokens) for end in self._ends(each)) for each in self.slots
        }
        lead = weights[slot] - sum(weights.values()) / len(weights)
        is_best = weights[slot] > LIKELY and weights[slot] == max(weights.values())
        return max(-1.5, min(1.5, 0.35 * lead)) + (1.0 + self.is_given(slot)) * (
            is_best and slot.required
        )

    def _ends(self, slot: Slot) -> list[Slot]:
        ends = [s for s in self.slots if s.has_role("origin") or s.has_role("destination")]
        return ends if slot in ends else [slot]

    def _answer(self, slot: Slot) -> readers.Answer | None:
        return readers.find_answer(_question(slot), self.story) if slot in self.slots else None


def _question(slot: Slot) -> str:
    about = re.split(r"\. |,? such as|,? e\.g\.|[:;(]", slot.variable.description)[0].strip(". ")
    if re.match(r"Wh(?:o|at|ich|ere)\b", about):
        return f"{about}?"
    named = " ".join(english.name_words(f"{slot.predicate.name} {slot.variable.name}"))
    subject = re.sub("^the ", "", about[:1].lower() + about[1:]) or named
    opening = next((text for roles, text in _OPENINGS if all(map(slot.has_role, roles))), "")
    return f"{opening}What is the {subject}?"
