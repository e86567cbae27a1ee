"""Random edits of random specs, and what the reference interpreter makes of each comparison."""

import json
import random
import re

from tests.differential import values
from tests.differential.reference import Reference
from tests.differential.specs import random_spec
from tests.differential.traces import Tracer
from tests.support import EVERYTHING, compile_spec, schema_of
from vsac.compiler.check.secrets import Secrets
from vsac.diagnostics import InputError
from vsac.runtime.python.verdicts import MASK

_CHANGES = (
    (
        r" (?:<=|>=|<|>|!=|=|~=) ",
        (" < ", " <= ", " > ", " >= ", " = ", " != ", " ~= ", " contains "),
    ),
    (r"(?<=[ \[])\d+(?:\.\d+)?(?=[ ,)\]])", ("0", "1", "2", "3", "2.5", "100")),
    (r"(?<=[(,] )\w+ [<=>!~]+ [^,()\[\]]+, |(?<=\()\w+ [<=>!~]+ [^,()\[\]]+, ", ("",)),
    (r"(?<=: )[^&\n]+ & | & [^&\n]+?(?= ->)", ("",)),
    (r"\bnot |\bno ", ("",)),
    (r" times 2| distinct \S+", ("", " times 3")),
    (r"(?<=-> Send)$|(?<=-> Delete)$", (" times 2",)),
    (r"^Cap: .*\n|^R\d: .*\n", ("",)),
    (r"\b(?:min|max|sum)\(", ("min(", "max(", "sum(")),
    (r"\btoday\b", ("today + 1", "next Friday")),
    (r"(?= -> )", (" & Send", " & not Save", " & R1", " & Result(ok = true)")),
)


def random_edit(seed):
    """Two versions of a spec, both valid."""
    rng = random.Random(seed)
    while True:
        old = re.sub("(?m)^#.*\n", "", random_spec(rng, schema_of(EVERYTHING)))
        pattern, replacements = rng.choice(_CHANGES)
        for place in rng.sample(found := list(re.finditer(pattern, old, re.M)), len(found))[:1]:
            new = old[: place.start()] + rng.choice(replacements) + old[place.end() :]
            try:
                if new != old:
                    return [compile_spec(each) for each in rng.sample([old, new], 2)]
            except InputError:
                pass


def allowed(checked, events, given, today=values.TODAY):
    reference = Reference(checked, given, today)
    return [reference.play(event)[0] != "block" for event in events]


def witness_replays(old, new, witness):
    """Once a secret of the rules is put back where one was masked."""
    text = json.dumps(witness, ensure_ascii=False)
    secrets = Secrets(old, {}).texts | Secrets(new, {}).texts if MASK in text else [""]
    restored = (text.replace(f'"{MASK}"', json.dumps(each)) for each in secrets)
    return any(_replays(old, new, json.loads(each)) for each in restored)


def _replays(old, new, witness):
    start = witness[0].get("evidence", {})
    today = values.TODAY.fromisoformat(start.get("today", str(values.TODAY)))
    events, given = witness[bool(start) :], start.get("given", {})
    return all(allowed(new, events, given, today)) and not allowed(old, events, given, today)[-1]


def random_differences(old, new, seed, traces):
    """The sides that alone allow the first attempt on which the two differ, in random traces."""
    rng, sides = random.Random(seed), set()
    for _ in range(traces):
        events = Tracer(rng, rng.choice((old, new))).trace()
        given = {"who": rng.choice([*values.TEXTS[:4], "Savings"])}
        # A proposal is heeded or not by what the rules want, which is no attempt.
        events = [event for event in events if "propose" not in event]
        pairs = zip(allowed(old, events, given), allowed(new, events, given), strict=True)
        sides.add(
            next(("new" if is_new else "old" for is_old, is_new in pairs if is_old != is_new), None)
        )
    return sides - {None}


def fault(old, new, comparison, seed, traces):
    """How the reference interpreter contradicts a comparison, if it does."""
    if comparison.relation in ("looser", "different") and not witness_replays(
        old, new, comparison.witness
    ):
        return "the witness does not replay"
    ruled_out = {"same": {"old", "new"}, "stricter": {"new"}, "looser": {"old"}}
    sides = ruled_out.get(comparison.relation)
    if sides and sides & random_differences(old, new, seed, traces):
        return f"a random trace contradicts {comparison.relation}"
    return None
