"""Playing a trace, one JSON event a line, through a monitor."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from decimal import Decimal
from itertools import chain
from pathlib import Path
from typing import Any

from vsac.diagnostics import Diagnostic, InputError, Source, Span, suggest
from vsac.files import read_source
from vsac.project.evidence import Follower
from vsac.runtime.python.hierarchy import ScreenError, parse_screen
from vsac.runtime.python.monitor import BaseMonitor
from vsac.runtime.python.screen import Screen
from vsac.runtime.python.verdicts import Verdict

EVENTS = ("observe", "screen", "remove", "list", "propose", "attempt", "permits", "roadmap")
MAX_TRACE_BYTES = 200 * 1024 * 1024

# Keys that say something about an event, and that playing it has no use for.
_REMARKS = ("want", "blame", "note", "evidence")
_FILLED = re.compile(r"\S.*")


def replay(follower: Follower, trace: Path) -> Iterator[tuple[int, str, Verdict]]:
    """Each event's line, kind and verdict. Raises InputError at the first that is malformed."""
    source = read_source(trace, MAX_TRACE_BYTES)
    lines = _filled_lines(source.text)
    if follower.checked.schema.has_secrets:
        # No excerpts: in a line that cannot be read, there is no telling which value is secret.
        source = Source(source.name, "")
    if not (first := next(lines, None)):
        raise InputError(Diagnostic("bad-trace", "the trace has no events", Span(source)))
    # Unless a guard's evidence supplies the parameters, a missing one is no fault of line 1.
    if not first[1].startswith('{"evidence"'):
        follower.start()
    for number, line in chain([first], lines):
        span = Span(source, number, 1, len(line))
        try:
            event = _decode(line)
            if isinstance(event, dict) and set(event) == {"evidence"}:
                follower.take(_record(event))
                continue
            kind = _kind(event)
            if kind == "screen":
                event["screen"] = load_screen(trace.parent / event["screen"])
            verdict = follower.qualify(play(follower.monitor, event), _record(event))
        except json.JSONDecodeError as error:
            message = f"expected one JSON event on this line: {error.msg}"
            raise InputError(
                Diagnostic("bad-trace", message, Span(source, number, error.colno))
            ) from None
        except InputError as error:
            raise InputError(
                error.diagnostics or Diagnostic("bad-trace", str(error), span)
            ) from None
        except (KeyError, TypeError):
            raise InputError(Diagnostic("bad-trace", "this evidence is damaged", span)) from None
        except RecursionError:
            raise InputError(Diagnostic("too-large", "this is nested too deep", span)) from None
        except (ValueError, ArithmeticError) as error:
            raise InputError(Diagnostic("bad-trace", str(error), span)) from None
        yield number, kind, verdict


def _filled_lines(text: str) -> Iterator[tuple[int, str]]:
    """One at a time, since a list of short lines takes many times the file's size."""
    number, counted = 1, 0
    for match in _FILLED.finditer(text):
        start = text.rfind("\n", 0, match.start()) + 1
        number += text.count("\n", counted, start)
        counted = start
        yield number, text[start : match.end()]


def play(monitor: BaseMonitor, event: Mapping[str, Any]) -> Verdict:
    """Make the call that an event stands for."""
    kind = next(kind for kind in EVENTS if kind in event)
    if kind == "roadmap":
        return Verdict("allow", monitor.roadmap())
    extra = (event.get("expect"), event.get("target")) if kind in ("attempt", "permits") else ()
    verdict: Verdict = getattr(monitor, kind)(event[kind], *extra)
    return verdict


def load_screen(path: Path) -> Screen:
    source = read_source(path)
    try:
        return parse_screen(source.text)
    except ScreenError as error:
        # No excerpt: a dump is one long line, and may hold a password.
        raise InputError(
            Diagnostic("bad-screen", str(error), Span(Source(source.name, ""), error.line))
        ) from None


def _record(event: Mapping[str, Any]) -> Mapping[str, Any]:
    record = event.get("evidence")
    return record if isinstance(record, dict) else {}


def _decode(line: str) -> Any:
    try:
        return json.loads(line, parse_float=Decimal, object_pairs_hook=_no_repeats)
    except json.JSONDecodeError:
        if '"' in line or "\u201c" not in line:
            raise
        # With no straight quote on the line, the curly ones can only be JSON's.
        return _decode(line.replace("\u201c", '"').replace("\u201d", '"'))


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        repeated, _ = Counter(key for key, _ in pairs).most_common(1)[0]
        raise ValueError(f"the key {repeated} is repeated")
    return mapping


def _kind(event: Any) -> str:
    if not isinstance(event, dict):
        raise ValueError('an event is an object, such as {"attempt": "Send"}')
    kinds = [key for key in event if key in EVENTS]
    attempts = kinds in (["attempt"], ["permits"])
    known = (*EVENTS, *_REMARKS, *(("expect", "target") if attempts else ()))
    for key in event:
        if key not in known:
            raise ValueError(f"this event has no key {key}{suggest(key, known)}")
    if len(kinds) != 1:
        raise ValueError(f"an event has exactly one of the keys {', '.join(EVENTS)}")
    if kinds[0] in ("attempt", "permits", "screen") and not isinstance(event[kinds[0]], str):
        raise ValueError(
            f"{kinds[0]} takes {'a path' if kinds == ['screen'] else 'the name of an action'}"
        )
    return str(kinds[0])
