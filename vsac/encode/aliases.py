"""Proposing `aliases`: what an app showed that resembles a name in its rules."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from vsac.compiler.check import Checked
from vsac.compiler.check.model import Constant, Constraint
from vsac.compiler.schema import Variable
from vsac.diagnostics import Diagnostic, InputError, Source, Span
from vsac.encode.similarity import cosine, similarity
from vsac.files import read_source
from vsac.project.traces import MAX_TRACE_BYTES, load_screen
from vsac.runtime.python.text import Text, normalise
from vsac.runtime.python.values import resembles

THRESHOLD = 0.7


@dataclass(frozen=True)
class Proposal:
    """`seen` may be how the app spells `wanted`."""

    variable: str
    wanted: str
    seen: str
    score: float


def propose_aliases(specs: Sequence[Checked], files: Iterable[Path]) -> list[Proposal]:
    """The pairs that `~=` rejects now and similarity would accept, the likeliest first."""
    shown = sorted({each for file in files for each in _shown(file)})
    similar = similarity(THRESHOLD)
    proposals = set()
    for variable, names in _names(specs):
        for source, text in shown:
            seen = normalise(text, variable.ignore, variable.exact)
            # Two names that the rules tell apart are not one thing.
            if source not in ("", variable.qualified) or seen in names:
                continue
            for name in names:
                if resembles(variable, seen, name, similar) > resembles(variable, seen, name, None):
                    score = round(cosine(seen.shown, name.shown), 2)
                    proposals.add(Proposal(variable.qualified, name.shown, seen.shown, score))
    return sorted(proposals, key=lambda each: (each.variable, -each.score, each.wanted, each.seen))


def _names(specs: Sequence[Checked]) -> list[tuple[Variable, set[Text]]]:
    names: dict[str, tuple[Variable, set[Text]]] = {}
    for part in (part for spec in specs for rule in spec.by_name.values() for part in rule.parts):
        if isinstance(part, Constraint) and isinstance(part.value, Constant):
            variable = part.variable
            if variable.type == "text" and part.op in ("=", "~="):
                names.setdefault(variable.qualified, (variable, set()))[1].add(part.value.value)
    return list(names.values())


def _shown(path: Path) -> Iterator[tuple[str, str]]:
    """Each text, after the variable that held it; on a screen, that is not known."""
    if path.suffix != ".jsonl":
        nodes = (node for node in load_screen(path).nodes if not node.password)
        yield from (("", text) for node in nodes for text in (node.text, node.desc) if text)
        return
    source = read_source(path, MAX_TRACE_BYTES)
    for number, line in enumerate(source.lines, 1):
        try:
            event = json.loads(line.strip() or "{}")
            screen = path.parent / event["screen"] if "screen" in event else None
            updates = [event.get(kind) or {} for kind in ("observe", "propose", "list", "expect")]
            for predicate, rows in (item for update in updates for item in update.items()):
                for row in rows if isinstance(rows, list) else [rows or {}]:
                    texts = ((name, text) for name, text in row.items() if isinstance(text, str))
                    yield from ((f"{predicate}.{name}", text) for name, text in texts)
        except (ValueError, AttributeError, TypeError):
            # No excerpt: the line may hold a secret.
            span = Span(Source(source.name, ""), number)
            raise InputError(Diagnostic("bad-trace", "expected one trace event", span)) from None
        if screen and screen.suffix != ".jsonl":
            yield from _shown(screen)
