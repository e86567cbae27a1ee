"""A small trained network that says which words give which variable, comparison and action.

It reads apart from the rules, and errs in other places. `benchmarks/train_tagger.py` makes it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any, get_args

from vsac.encode import english
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.logic import PLAIN, Constraint, Count, Fact, Rulebook, plain_values
from vsac.encode.embeddings import Span, pieces, session
from vsac.encode.mentions import Mention, find_mentions
from vsac.encode.mentions.model import Kind
from vsac.encode.request import Request

# For a flag the first two are true and false, and for an action asked for and forbidden.
OPS = ("=", "!=", "<", "<=", ">", ">=", "contains", "no")
_TYPES = ("text", "number", "date", "time", "duration", "boolean", "enum", "set", "action")
# It backs a draft whose claims all score above the first, if no other claim is above the second.
_DOUBTFUL, _RIVAL = -4.0, 1.0
SURE = 1.0
Topic = tuple[Slot | Deed, str]


@dataclass(frozen=True)
class Claim:
    """One thing that a rule says. `spans` has where the story spells its value, if it does."""

    source: Fact | None
    topic: int
    op: int
    spans: Sequence[Span] = ()


@dataclass
class Tagger:
    """Its scores are log-odds. Nothing is loaded until one is wanted."""

    request: Request
    catalog: Catalog

    @cached_property
    def topics(self) -> list[Topic]:
        """Each variable, or each of its choices, and each action."""
        slots = [(s, value) for s in self.catalog.slots for value in s.variable.values or [""]]
        return [*slots, *((deed, "") for deed in self.catalog.deeds)]

    @cached_property
    def mentions(self) -> list[Mention]:
        return find_mentions(self.request.story, self.request.today)

    @cached_property
    def scores(self) -> Any:
        """By topic, piece of the story and comparison. A last topic is what the app lacks."""
        return session(Path(__file__).with_suffix(".onnx")).run(None, self.inputs())[0]

    def inputs(self) -> dict[str, Any]:
        import numpy as np

        story, (states, spans) = self.request.story, pieces(self.request.story)
        marks, stems = np.zeros(len(spans), np.int64), np.full(len(spans), "", object)
        for word in re.finditer(r"\w+", story):
            at = self.within([word.span()])
            marks[at], stems[at] = word[0][0].isupper(), english.stem(word[0].lower())
        for each in self.mentions:
            marks[self.within([(each.start, each.end)])] += 2 + 2 * get_args(Kind).index(each.kind)
        glosses, near, same = [], [], []
        for parts in map(_parts, self.topics):
            own, places = pieces(gloss := ": ".join(parts))
            glosses.append(own.mean(0))
            for start, end in pairwise(accumulate((len(each) + 2 for each in parts), initial=0)):
                inside = [start <= first < last < end - 1 for first, last in places]
                lengths = np.linalg.norm(own[inside], axis=1)
                near.append((states @ own[inside].T / lengths).max(1, initial=0))
                words = english.content_stems(gloss[start:end])
                same.append([stem in words for stem in stems])
        items = [item for item, _ in self.topics]
        shape = (2, len(items), -1, len(spans))
        found = {"states": states, "marks": marks, "glosses": glosses}
        found |= {"matches": np.reshape([near, same], shape), "traits": [*map(self._traits, items)]}
        ties = {(d, s) for d in self.catalog.deeds for s in self.catalog.slots if d.concerns(s)}
        found |= {"ties": [[(a, b) in ties or (b, a) in ties for b in items] for a in items]}
        return {name: np.array(each, np.float32) for name, each in found.items()}

    def _traits(self, item: Slot | Deed) -> list[object]:
        if isinstance(item, Deed):
            return [_TYPES.index("action"), 0, bool(item.action.row), 0, 0, 0, 0]
        flags = (item.required, item.in_list, item.is_key, item.is_form, item.variable.currency)
        return [_TYPES.index(item.type), *map(bool, flags), item not in self.catalog.inputs]

    def within(self, spans: Sequence[Span]) -> list[int]:
        """The pieces in these stretches of the story."""
        own = enumerate(pieces(self.request.story)[1])
        return [
            at for at, (a, b) in own if any(max(a, start) < min(b, end) for start, end in spans)
        ]

    def score(self, claim: Claim) -> float:
        """A value is said where all of its pieces are."""
        own = self.scores[claim.topic, :, claim.op]
        runs = [run for span in claim.spans if (run := self.within([span]))]
        return float(max((own[run].min() for run in runs), default=own.max()))

    def link(self, claim: Claim) -> float:
        """Its score under any comparison, and for any part of its value."""
        return float(self.scores[claim.topic, self.within(claim.spans) or slice(None)].max())

    def peak(self, claim: Claim) -> Span:
        """The piece that says it best."""
        spans, own = pieces(self.request.story)[1], self.scores[claim.topic, :, claim.op]
        return spans[max(self.within(claim.spans) or range(len(spans)), key=own.__getitem__)]

    def unclaimed(self, claims: Sequence[Claim], least: float) -> Iterator[Claim]:
        """What else the story says, apart from how an action turns out."""
        scores, spans = self.scores.copy(), pieces(self.request.story)[1]
        for each in claims:
            scores[each.topic, self.within(each.spans) or slice(None), each.op] = least
        for at, (item, _) in enumerate(self.topics):
            if isinstance(item, Slot) and item not in self.catalog.inputs:
                scores[at] = least
        for topic, op in zip(*(scores.max(1) > least).nonzero(), strict=True):
            at = scores[topic, :, op].argmax()
            yield Claim(None, topic, op, [spans[at]])

    def backing(self, book: Rulebook) -> list[Claim]:
        """The claims of some rules, if it finds each of them in the story, and no others."""
        claims = list(self.claims(book)) if self.catalog.deeds else []
        is_whole = claims and not any(self.unclaimed(claims, _RIVAL))
        return claims if is_whole and min(map(self.score, claims)) > _DOUBTFUL else []

    def action(self, deed: Deed, forbids: bool = False) -> Claim:
        return Claim(None, self.topics.index((deed, "")), int(forbids))

    def claims(self, book: Rulebook) -> Iterator[Claim]:
        for rule in (each for each in book.rules if not each.untouched):
            deeds = (each for each in self.catalog.deeds if each.name == rule.objective)
            yield from (self.action(deed, rule.forbids) for deed in deeds)
            yield from (claim for fact in rule.facts for claim in self.claims_of(fact))

    def claims_of(self, fact: Fact) -> Iterator[Claim]:
        is_gone = isinstance(fact, Count) and (fact.op, fact.value) == ("=", "0")
        for each in fact.constraints:
            slot, op = each.slot, OPS.index("no" if is_gone else PLAIN.get(each.op, each.op))
            for at in (at for at, (item, _) in enumerate(self.topics) if item is slot):
                for value in plain_values(each.value):
                    if slot.type == "boolean":
                        yield Claim(fact, at, int((value == "false") != (each.op == "!=")))
                    elif not slot.variable.values:
                        yield Claim(fact, at, op, self._spelling(value))
                    elif value in plain_values(Constraint.of(slot, self.topics[at][1]).value):
                        yield Claim(fact, at, op)

    def _spelling(self, value: str) -> list[Span]:
        if value[0] == '"' and value[2:]:
            words = r"\s+".join(map(re.escape, value[1:-1].split())).replace("'", "['’]")
            found = re.finditer(rf"(?<!\w){words}(?!\w)", self.request.story, re.IGNORECASE)
            return [each.span() for each in found]
        said = ((m, r) for m in self.mentions for r in m.readings)
        return [
            (m.start, m.end) for m, r in said if value in (*plain_values(r.literal), str(r.value))
        ]


def _parts(topic: Topic) -> list[str]:
    item, choice = topic
    if isinstance(item, Deed):
        names, about = (item.action.row or "", item.name), item.action.description
    else:
        names, about = (item.predicate.name, item.variable.name), item.variable.description
    return [*(" ".join(english.name_words(each)) for each in names), choice, about]
