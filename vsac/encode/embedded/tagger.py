"""A small trained network that says which words give which variable, comparison and action.

The linker weighs it against labels, and the verifier against the finished rules.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any, get_args

from vsac.compiler.syntax.printer import literal
from vsac.encode import english
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.logic import PLAIN, Count, Fact, Rulebook, plain_values
from vsac.encode.embeddings import Span, pieces, session
from vsac.encode.mentions import Mention, find_mentions
from vsac.encode.mentions.model import Kind
from vsac.encode.request import Request

# For a flag the first two are true and false, and for an action asked for and forbidden.
OPS = ("=", "!=", "<", "<=", ">", ">=", "contains", "no")
_TYPES = ("text", "number", "date", "time", "duration", "boolean", "enum", "set", "action")
# It backs a draft whose claims all score above the first, if no other claim is above the second.
_DOUBTFUL, _RIVAL = -4.0, 1.0
# Above the first it is sure. An action counts in every clause, less the second.
SURE, _NEARBY = 1.0, 4.0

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
        return [at for at, (a, b) in own if any(max(a, c) < min(b, d) for c, d in spans)]

    def score(self, claim: Claim) -> float:
        """A value is said where all of its pieces are."""
        own = self.scores[claim.topic, :, claim.op]
        runs = [run for span in claim.spans if (run := self.within([span]))]
        return float(max((own[run].min() for run in runs), default=own.max()))

    def link(self, claim: Claim, exactly: bool = False) -> float:
        """Its score for any part of its value, and under any comparison or exactly its own."""
        own = self.scores[claim.topic, self.within(claim.spans) or slice(None)]
        return float((own[:, claim.op] if exactly else own).max())

    def fit(self, slot: Slot, literals: Sequence[str], spans: Sequence[Span]) -> float:
        """Whether these words give this variable a value, under any comparison."""
        choices = {"", *(each for each in slot.variable.values if literal(each) in literals)}
        own = [at for at, (its, each) in enumerate(self.topics) if its is slot and each in choices]
        if not (own and (run := self.within(spans))):
            return 0.0
        odds = self.scores[own][:, run].max((0, 2))
        return float(odds.max() if slot.variable.values or slot.type == "boolean" else odds.mean())

    def actions(self, spans: Sequence[Span]) -> dict[str, float]:
        """Whether the story asks for each action. It knows only roughly with which words."""
        whole = self.scores[..., 0].max(1)
        odds = self.scores[:, self.within(spans), 0].max(1, initial=-99).clip(whole - _NEARBY)
        return {deed.name: float(odds[self.action(deed).topic]) for deed in self.catalog.deeds}

    def topic_at(self, span: Span, slots: Sequence[Slot]) -> tuple[Topic, float]:
        """Of these variables and their choices, the likeliest for a word, and its log-odds."""
        own = [at for at, (item, _) in enumerate(self.topics) if item in slots]
        odds = self.scores[own][:, self.within([span]) or [0]].max(2).mean(1)
        return self.topics[own[odds.argmax()]], float(odds.max())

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
                    elif value in plain_values(literal(self.topics[at][1])):
                        yield Claim(fact, at, op)

    def _spelling(self, value: str) -> list[Span]:
        if value[0] == '"' and value[2:]:
            words = r"\s+".join(map(re.escape, value[1:-1].split())).replace("'", "['’]")
            found = re.finditer(rf"(?<!\w){words}(?!\w)", self.request.story, re.IGNORECASE)
            return [each.span() for each in found]
        said = (((m.start, m.end), r) for m in self.mentions for r in m.readings)
        return [span for span, r in said if value in (*plain_values(r.literal), str(r.value))]


def _parts(topic: Topic) -> list[str]:
    item, choice = topic
    if isinstance(item, Deed):
        names, about = (item.action.row or "", item.name), item.action.description
    else:
        names, about = (item.predicate.name, item.variable.name), item.variable.description
    return [*(" ".join(english.name_words(each)) for each in names), choice, about]
