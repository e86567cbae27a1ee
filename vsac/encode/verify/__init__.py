"""The verifier: every draft is held against the reading of its story, clause by clause."""

from collections.abc import Iterator

from vsac.compiler.check.requirements import PINNING
from vsac.encode.embedded import Reading
from vsac.encode.embedded.clauses import Mood
from vsac.encode.embedded.logic import Constraint, Doubt, Rulebook
from vsac.encode.verify.backing import Backing
from vsac.encode.verify.coverage import idle_checks, unused_words
from vsac.encode.verify.cut_names import cut_names
from vsac.encode.verify.objections import objections


def doubts(reading: Reading, draft: Rulebook) -> list[Doubt]:
    """What is unclear in the story, or in no rule, whichever draft is right."""
    backing = Backing(reading)
    unused = list(unused_words(reading, backing))
    # A first word that nothing explains may be another action's verb.
    firsts = [[t] for c in reading.clauses if c.mood is Mood.DO for t in c.tokens[:2] if t.is_word]
    opening = [each for each in unused if each.place and each.place.tokens in firsts]
    rest = [each for each in unused if each not in opening]
    found = [*opening, *reading.doubts, *idle_checks(reading), *rest, *cut_names(reading.book)]
    found = [each for each in found if not backing.settles(each)]
    found += objections(reading)
    found = [d for d in found if not (d.place and {bool(t.meaning) for t in d.place.run} == {True})]
    # One answer often settles the rest of its clause, and the action settles most of its step.
    waiting = {clause for clauses in reading.lacking_actions for clause in clauses}
    first = {each.place.clause: each for each in reversed(found) if each.place}
    due = [first[clause] for clause in first if clause not in waiting]
    asked = [d for d in found if not d.place or (d.is_gap and d.offers) or any(d is x for x in due)]
    return [*asked, *_missing_values(reading, draft)]


def _missing_values(reading: Reading, draft: Rulebook) -> Iterator[Doubt]:
    catalog = reading.linker.catalog
    for deed in catalog.deeds:
        for rule in (r for r in draft.rules if r.objective == deed.name and not r.forbids):
            pinned = {f.slot for f in rule.facts if isinstance(f, Constraint) and f.op in PINNING}
            own = (fact.slot for fact in rule.facts if isinstance(fact, Constraint))
            has_row = any(slot.predicate.name == deed.action.row for slot in own)
            needed = catalog.required_by(deed) if has_row else catalog.sought_by(deed)
            for slot in (each for each in needed if each not in pinned):
                about = slot.variable.description.rstrip(".")
                named = f"{slot} ({about})" if about else slot
                yield Doubt(f"{deed.name} needs {named}. What is it?", slot=slot)
