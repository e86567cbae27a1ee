"""How well a variable of a large schema accounts for a value and for the words round it."""

from __future__ import annotations

from vsac.encode.embedded import english
from vsac.encode.embedded.candidates import Candidate
from vsac.encode.embedded.capitals import NAMING
from vsac.encode.embedded.catalog import Slot
from vsac.encode.embedded.clauses import Clause
from vsac.encode.embedded.names import SAYING
from vsac.encode.embedded.switches import GENERIC, is_switch
from vsac.encode.embedded.tokens import Token, containing, leading, trailing

# Where there is no action to stand for them, these verbs need a variable to show them.
DEEDS = english.content_stems("create add search follow like start call")
NAVIGATING = r"(?:go|navigate|move|head|switch|back) to|open|visit|view|check"
NAVIGATION = english.content_stems("tab navigation menu section page")
_NOT_NAVIGATION = english.content_stems("filter sort action count")
CREATING = english.content_stems("create add write make compose")


def is_verb(token: Token, clause: Clause) -> bool:
    before = [each for each in clause.tokens[: clause.tokens.index(token)] if not each.used]
    opens = not before or bool(trailing(before, "please|also|now|(?:can|could) you"))
    return opens or token.stem in DEEDS or english.parts_of_speech(token.word) == {"VERB"}


def token_stems(token: Token) -> frozenset[str]:
    return english.content_stems(token.text) if token.is_value else frozenset({token.stem})


def suits_going(candidate: Candidate, slot: Slot) -> float:
    """To go to Downloads is to pick a tab or a menu's entry, and not a filter or an action."""
    if slot.type != "enum" or not trailing(candidate.before, rf"(?:{NAVIGATING})(?: \w+){{0,2}}"):
        return 0.0
    words = slot.name | slot.owner
    return -1.1 if words & _NOT_NAVIGATION else 0.4 * bool(words & NAVIGATION)


def explains(token: Token, slot: Slot, as_verb: bool) -> float:
    """How well a variable explains a word, or a quoted label, that is not its value."""
    stems = token_stems(token)
    if not stems or token.word in english.LOADED:
        return 0.0
    if stems <= slot.name:
        return 1.0
    if stems <= slot.name | slot.owner:
        return 0.8
    if token.is_value:
        known = slot.name | slot.owner | slot.context
        return 0.8 * (bool(stems & slot.name) and 3 * len(stems & known) >= 2 * len(stems))
    if stems <= english.close_synonyms(slot.name | slot.owner):
        return 0.5
    return 0.2 * (not as_verb and stems <= slot.description | slot.context)


def allowance(candidate: Candidate, slot: Slot, said: frozenset[str]) -> float | None:
    """Whether the words round a value allow this variable at all."""
    before, first = candidate.before, candidate.tokens[0]
    name = slot.name - GENERIC
    if is_switch(slot) and candidate.kind == "choice":
        # "Star it" and "the starred list" differ, and so do "follow" and "the first post".
        viewed = bool(slot.name & english.content_stems("check access view"))
        noun = trailing(
            before, r"(?:an?|the|my|your|#|latest|new)(?: (?!as)\w+)?"
        ) and not containing(before, "turn|enable|disable|activate|set|to")
        noun = (
            noun if not any(t.stem in name and is_verb(t, candidate.clause) for t in before) else []
        )
        looks = containing(before, "view|check|open|see|go to|navigate to")
        if leading(candidate.clause.tokens, "change") and not containing(
            candidate.clause.tokens, "to"
        ):
            return None  # To change a switch is not to turn it on.
        return None if (viewed != bool(looks)) or (noun and not viewed) else 0.3
    if candidate.kind == "choice":
        named = leading(candidate.after, "page|tab") or slot.owner & said
        named = named or trailing(before, rf"(?:{NAVIGATING})(?: the| my)?")
        weak = candidate.options[slot].score < 0 and first.stem not in DEEDS and not named
        weak |= bool(slot.owner & CREATING) and not (said | {first.stem}) & CREATING
        return None if weak else 1.0 if candidate.options[slot].score >= 2 else 0.0
    if slot.type != "text":
        return 1.0 if said & (name | slot.owner) or slot.type in ("date", "time") else None
    if containing(before, "(?<!your )(?<!my )(?<!the )search") and not trailing(before, SAYING):
        is_box = len(slot.predicate.variables) == 1 and slot.owner & english.group("query")
        return 1.5 if slot.name & english.group("query") or is_box else None
    if trailing(before, "to|as"):
        return 0.5 if name & said and 2 * len(name & said) >= len(name) else None
    if first.mention and first.mention.kind not in ("quoted", "address"):
        return 0.0 if name and name <= said else None
    holds = (
        slot.name & english.group("title")
        or slot.variable.name in slot.predicate.key
        or (slot.name & english.group("message") and not trailing(before, NAMING))
    )
    if trailing(before, "from|by|of"):
        holds = slot.has_role("maker")
    is_label = trailing(before, "(?:go to|navigate to|view|enable|activate)(?: the)?") or leading(
        candidate.after, "page|tab|button|menu"
    )
    if is_label or not holds:
        return None
    return (
        0.3 * bool(slot.name & english.group("message") and said & CREATING)
        if said & (name | slot.owner) - english.group("title")
        else -0.5
        if said & _switch_names(slot)
        else None
    )


def _switch_names(slot: Slot) -> frozenset[str]:
    """The words for what can be done to the thing that this variable names: star it, join it."""
    switches = [each.name for each in slot.predicate.variables.values() if each.type == "boolean"]
    return english.content_stems(" ".join(switches)) - GENERIC
