"""Finds the values that English text names, in digits and in words. It loads no model."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from vsac.encode.mentions.dates import find_dates
from vsac.encode.mentions.model import Mention, Reading, Value, pattern
from vsac.encode.mentions.numbers import find_numbers
from vsac.encode.mentions.times import find_durations, find_times

__all__ = ["Mention", "Reading", "Value", "find_mentions"]

# A quote inside a word is an apostrophe, however it was typed.
_QUOTED = re.compile(
    r"""(?<!\w)(?:"([^\n]*?)"|“([^\n]*?)”|['‘](?!\s)([^\n]+?)['’]|«\s*([^\n]*?)\s*»)(?!\w)"""
)
_ADDRESS = pattern(
    r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+|(?:https?://|www\.)\S*[\w/]|[@#][^\W\d][\w.]*(?<!\.)|[ru]/\w+"
    r"|(?-i:(?:[A-Z\d]+-)*[A-Z]+-\d+)|v\d+(?:\.\d+)+"
    r"|[\w-]*[^\W\d][\w-]*(?:\.[\w-]+)*(?<![ap]m)\.(?-i:[a-z][a-z\d]{1,3}|[A-Z]{3})"
    r"|(?:\+\d{1,3}[\s-]?)?(?:\(\d{3}\)\s?|\d{3}[-.])(?:\d{3,4}[-.])?\d{4}|\+\d[\d\s-]{6,}\d"
)
_NEGATION = pattern(
    r"(?:not|no)(?! (?:(?:more|less|fewer|later|earlier|sooner|higher|lower|greater) than"
    r"|problem|worries|thanks?|wait|mind)\b)"
    r"(?<!why.not)(?!\s*[,.!])"
    r"""|(?:\w+n['’"]t|cannot|dont)(?! mind\b)(?!(?<=can.t) wait\b)"""
    r"""|never|without|w/o|except|excluding|neither|unless"""
    r"|nobody|(?:under|in|on) no (?:circumstances?|case|account)"
)
# A story taken from a conversation may open by turning down an earlier offer.
_DECLINING = pattern(r"(?:\w+[,.!] )?not (?:(?:right |for )?now|at (?:the moment|this time))")


def find_mentions(text: str, today: date) -> list[Mention]:
    """The values and negations in `text`, in order. Of two that overlap, the longer stays."""
    opening = declined.end() if (declined := _DECLINING.match(text)) else 0
    found = [*_quotations(text, today)]
    for match in _ADDRESS.finditer(text):
        found.append(Mention("address", *match.span(), match[0], (Reading("text", match[0]),)))
    found += _values(text, today)
    found += (Mention("negation", *m.span(), m[0]) for m in _NEGATION.finditer(text, opening))
    kept: list[Mention] = []
    for mention in sorted(found, key=lambda each: (each.kind != "quoted", each.start - each.end)):
        if all(mention.end <= other.start or other.end <= mention.start for other in kept):
            kept.append(mention)
    return sorted(kept, key=lambda mention: mention.start)


def _values(text: str, today: date) -> list[Mention]:
    numbers = list(find_numbers(text))
    spans = {(number.start, number.end) for number in numbers}
    # A bare hour that is no number is the pronoun "one".
    times = [t for t in find_times(text) if t.kind == "time" or (t.start, t.end) in spans]
    return [*find_dates(text, today), *times, *find_durations(text), *numbers]


def _quotations(text: str, today: date) -> Iterator[Mention]:
    """Quoted text, which is also a value if that is all it holds: "7 PM"."""
    for match in _QUOTED.finditer(text):
        inner = next(group for group in match.groups() if group is not None)
        value = next((each for each in _values(inner, today) if each.text == inner), None)
        typed = [each for each in value.readings if each.type != "text"] if value else []
        quote = Mention("quoted", *match.span(), match[0], (Reading("text", inner), *typed))
        yield replace(quote, ambiguous=value.ambiguous, currency=value.currency) if value else quote
