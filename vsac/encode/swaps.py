"""Two names that are each in the story, but in each other's variables."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from vsac.compiler.schema import Schema
from vsac.encode.embedded.catalog import Catalog, Slot
from vsac.encode.evidence import Range
from vsac.encode.uses import Use

# The word before a name, and the roles that it may give it.
_CUES = {
    "from|out of|leaving": ("origin", "maker"),
    "(?<!listen )to|into": ("destination", "person", "place"),
    "in|near|around": ("place",),
    "at|in the": ("venue",),
    "by": ("maker",),
    "called|named|titled": ("title",),
}


def swapped_names(
    story: str, schema: Schema, found: Sequence[tuple[Use, Sequence[Range]]]
) -> Iterator[str]:
    """Ask if the words before two names would suit each other's variables better."""
    slots = {str(slot): slot for slot in Catalog(schema).slots}
    names = [
        (use, slots[use.variable.qualified], [story[:start] for start, _ in ranges])
        for use, ranges in found
        if use.variable and use.variable.type == "text" and not use.variable.secret
    ]
    for (one, its_slot, its_leads), (other, slot, leads) in combinations(names, 2):
        kept = _suits(its_slot, its_leads) + _suits(slot, leads)
        swapped = _suits(slot, its_leads) + _suits(its_slot, leads)
        if one.rule is other.rule and swapped > kept == 0:
            yield (
                f"The rules have {its_slot} {one.op} {one.literal} and {slot} {other.op} "
                f"{other.literal}. Should they be the other way round?"
            )


def _suits(slot: Slot, leads: Sequence[str]) -> bool:
    # An origin is a place too, but never the one that a story goes to.
    cues = {w: r for w, r in _CUES.items() if "destination" not in r or not slot.has_role("origin")}
    return any(
        any(map(slot.has_role, roles)) and re.search(rf"(?i)\b(?:{words}) (?:the )?[\"“]?\Z", lead)
        for words, roles in cues.items()
        for lead in leads
    )
