"""What a text's own form and meaning say about its variable, whatever words are round it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

from vsac.encode.embedded import english
from vsac.encode.embedded.candidates import Candidate
from vsac.encode.embedded.catalog import Slot
from vsac.encode.embeddings import embed, vector

_PLACES = "Chicago,Denver,Toronto,Manchester,Sydney,Boston,Madrid,Houston,Springfield,San Diego"
_PEOPLE = "John,Maria,David Smith,Aisha,Sarah Johnson,Kenji,Carlos,Anna Lee"


def by_shape(candidate: Candidate, slot: Slot) -> float:
    """Compare with the examples in the description, and with what an address looks like."""
    text = candidate.text
    if text[:1].isdigit() and english.STREETS.intersection(text.lower().split()[2:]):
        return 2.0 if slot.has_role("place") else -4.0 if slot.has_role("person") else -1.0
    if slot.has_role("venue") and english.content_stems(text) & english.VENUES:
        return 1.5
    if "@" not in text and re.match(r"(?i)(the |an )?e-?mail address", slot.variable.description):
        return -1.5
    kinds = {
        "email mail": r"\S+@\S+",
        "phone mobile": r"[\d\s()+.-]{7,}",
        "url link website": r"(?:https?:|www\.)\S+",
    }
    for names, pattern in kinds.items():
        if (
            english.content_stems(names) & (slot.name | slot.description)
            and len(slot.name - slot.owner) <= 2
            and re.fullmatch(pattern, text)
        ):
            return 2.5
    examples = re.split(
        r"such as|e\.g\.|for example|like ", slot.variable.description or "", maxsplit=1
    )[1:]
    if not examples:
        return 0.0
    listed = re.findall(r'["“]([^"”]+)["”]', examples[0]) or re.split(
        r" or |;", examples[0].strip(" .,:)")
    )
    if text.lower() in re.split(r"\W+", examples[0].lower()):
        return 2.0
    return 1.0 if any(_outline(each) == _outline(text) for each in listed) else -1.0


def _outline(text: str) -> str:
    return "code" if re.fullmatch(r"[A-Z\d-]+", text.strip()) else "words"


@cache
def likeness(text: str) -> tuple[float, float]:
    """How much a text is like the name of a place, and of a person."""
    place, person = (float(vector(text) @ _centre(examples)) for examples in (_PLACES, _PEOPLE))
    return place, person


@cache
def _centre(examples: str) -> list[float]:
    mean = embed(examples.split(",")).mean(axis=0)
    return list(mean / (mean @ mean) ** 0.5)


def by_topic(text: str, slot: Slot, rivals: Sequence[Slot]) -> float:
    """How much nearer a name is to this variable's description than to the others'."""

    def nearness(each: Slot) -> float:
        name = " ".join(english.name_words(each.variable.name))
        return float(vector(text) @ vector(f"{name}: {each.variable.description}"))

    return 5 * (nearness(slot) - sum(map(nearness, rivals)) / len(rivals))


def by_meaning(text: str, slot: Slot) -> float:
    place, person = likeness(text)
    if slot.has_role("place"):
        place += 0.15 * bool(re.fullmatch("[A-Z]{2,3}", text))  # Towns go by their initials.
        is_person = english.stem("address") in slot.name and person > place
        return max(-0.6, 4 * (place - 0.38)) - 1.0 * is_person
    if slot.has_role("person") or slot.has_role("maker"):
        return max(-0.4 if slot.required else -0.8, min(0.8, 4 * (person - place)))
    return min(0.0, -4 * (place - 0.5))
