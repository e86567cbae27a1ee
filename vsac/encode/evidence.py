"""Finding, for each value in the rules, the words of the story that it came from."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import time, timedelta
from decimal import Decimal

from vsac.compiler.schema import Variable
from vsac.compiler.syntax import ast
from vsac.encode.backend import Draft, Request
from vsac.encode.mentions import Mention, Reading, find_mentions
from vsac.encode.uses import Use
from vsac.encode.wording import CORRECTION, is_english, stems
from vsac.runtime.python.dates import named_day
from vsac.runtime.python.text import INVISIBLE, normalise

Range = tuple[int, int]

_SCALES = {"백百": 10**2, "천千": 10**3, "만万萬": 10**4, "억亿億": 10**8}
_SCALE = f"[{''.join(_SCALES)}]"
_DIGITS = re.compile(rf"(?:\d+(?:[.,]\d+)*{_SCALE}+ ?)*\d+(?:[.,]\d+)*{_SCALE}+|\d+(?:[.,]\d+)*")
# What Korean attaches to a name. Any other syllable after it is more of the name.
_PARTICLE = "에|한테|께|님|씨|이|가|을|를|은|는|의|와|과|으?로|도|부터|까지|랑|하고|라|입니|예요|행"
_QUOTES = "\"'“”‘’"
# The answers `Ignore "by the window".` and `"Coach" means economy.`
_DISMISSAL = re.compile(
    r"""\b[Ii]gnore ["“](?P<ignored>.+?)["”](?=\.(?:\s|$)|$)|["“](?P<term>[^"“”\n]+)["”] means\b""",
    re.MULTILINE,
)
_CORRECTED = re.compile(rf"\b(?:{CORRECTION})\b", re.IGNORECASE)
_SWITCHING_OFF = re.compile(r"\b((turn|switch) (\w+ ){0,4}off|disable|deactivate)\b", re.I)
_TIME_PART = re.compile(r"hour|minute|second|day|month|year|time|duration|length", re.IGNORECASE)
_COUNT_WORDS = {
    0: r"no|none|zero|free|empty|nothing",
    1: r"one|once|single|first|top|latest|newest|alone|myself|just me",
    2: r"twice|both|pair|couple",
}
# Scripts that attach particles to a name, or put no spaces between words, have no word edges.
_LETTER = r"0-9A-Za-z\u00c0-\u024f\u0370-\u052f"


class Evidence:
    """One story, ready to be searched."""

    def __init__(self, request: Request, draft: Draft) -> None:
        self.story = re.sub(f"[{INVISIBLE}]", "", unicodedata.normalize("NFC", request.story))
        self.english = is_english(self.story)
        self.stems = stems(self.story)
        self.mentions = find_mentions(self.story, request.today)
        if not self.english:
            self.mentions = [m for m in self.mentions if m.kind in ("quoted", "address")]
            self.mentions += (_figure(match) for match in _DIGITS.finditer(self.story))
        for match in _SWITCHING_OFF.finditer(self.story):
            if not any(each.start <= match.start() < each.end for each in self.mentions):
                self.mentions.append(Mention("negation", *match.span(), match[0]))
        self.paraphrases = draft.paraphrases
        self._today = request.today
        self._dismissed: list[Range] = []
        for match in _DISMISSAL.finditer(self.story):
            self._dismissed += [match.span(), *self.find(match["ignored"] or match["term"])]
        for words in draft.withdrawn:
            self._dismissed += (s for s in self.find(words) if _CORRECTED.search(self.story, s[1]))

    def is_dismissed(self, start: int, end: int) -> bool:
        """Whether the story itself says that these words are not to be checked."""
        text = self.story[start:end]
        start += len(text) - len(text.lstrip(_QUOTES))
        end -= len(text) - len(text.rstrip(_QUOTES))
        return any(first <= start and end <= last for first, last in self._dismissed)

    def of(self, use: Use) -> list[Range]:
        """Every stretch of the story that gives this value."""
        if isinstance(use.term, ast.ParameterUse):
            return self.find(f"<{use.term.name}>")
        if isinstance(use.value, str):
            found = self._text(use.value, use.variable)
            if not (use.variable and use.variable.values):
                return found
        else:
            found = [(m.start, m.end) for m in self.mentions if self._means(m, use)]
            found += self._count_words(use)
        return found + list(self._paraphrased(use))

    def find(self, text: str, exact: bool = False) -> list[Range]:
        """Where the text stands as whole words, however it is spaced or its quotes are curled."""
        words = [
            re.sub("['’‘]", "['’‘]", re.escape(word)) for word in normalise(text).shown.split()
        ]
        if not words:
            return []
        body = r"\s+".join(words)
        # "50" is not in "50.75", nor "ann" in "ann@example.com".
        edged = rf"(?<![{_LETTER}])(?<!\d[.,]){body}(?![{_LETTER}]|[.,]\d|@)"
        if re.fullmatch("[가-힣]+", text):
            edged = rf"(?<![가-힣]){body}(?={_PARTICLE}|[^가-힣]|$)"
        return [m.span() for m in re.finditer(edged, self.story, 0 if exact else re.IGNORECASE)]

    def _text(self, value: str, variable: Variable | None) -> list[Range]:
        if not value:
            return [m.span() for m in re.finditer(r'""|\b(empty|blank|clear)', self.story, re.I)]
        spellings = {value}
        for group in variable.aliases if variable else ():
            if normalise(value) in map(normalise, group):
                spellings.update(group)
        exact = bool(variable and variable.exact and not variable.values)
        found = [span for spelling in spellings for span in self.find(spelling, exact)]
        if variable and variable.ignore and not found:
            wanted = normalise(value, variable.ignore)
            found = [
                (mention.start, mention.end)
                for mention in self.mentions
                if normalise(mention.text.strip(_QUOTES), variable.ignore) == wanted
            ]
        return found or (self._choice(value, variable) if variable and variable.values else [])

    def _choice(self, value: str, variable: Variable) -> list[Range]:
        """Words of an enum's value, if no other value has more of its words in the story."""
        own = stems(value)
        others = [stems(other) for other in variable.values if normalise(other) != normalise(value)]
        named = own & self.stems
        if not named or any(named <= other and not own <= self.stems for other in others):
            return []
        return [m.span() for m in re.finditer(r"\w+", self.story) if stems(m[0]) & named]

    def _means(self, mention: Mention, use: Use) -> bool:
        if use.is_relative_date:
            # `today + 4` is a Tuesday only on Fridays, so it does not say "next Tuesday".
            day, counted = named_day(use.literal, self._today), use.literal.startswith("today")
            return any(
                r.relative and r.value == day and r.relative.startswith("today") == counted
                for r in mention.readings
            )
        if isinstance(use.value, bool) or use.value is None:
            return False
        # A relative date that was written as an absolute one would go stale, so it does not count.
        if any(r.value == use.value and not r.relative for r in mention.readings):
            return True
        in_parts = use.variable is None or _TIME_PART.search(use.variable.name)
        return bool(in_parts) and use.value in _parts(mention)

    def _count_words(self, use: Use) -> list[Range]:
        if not isinstance(use.value, Decimal) or use.value not in _COUNT_WORDS:
            return []
        words = _COUNT_WORDS[int(use.value)]
        found = [m.span() for m in re.finditer(rf"\b({words})\b", self.story, re.IGNORECASE)]
        if use.value == 1 and use.variable:
            counted = stems(use.variable.name)
            articles = re.finditer(r"\ban? (?=(\w+(?: \w+)?))", self.story, re.IGNORECASE)
            found += (article.span() for article in articles if stems(article[1]) & counted)
        return found

    def _paraphrased(self, use: Use) -> Iterator[Range]:
        values = use.variable.values if use.variable else ()
        rivals = [value for value in values if normalise(value) != normalise(str(use.value))]
        for literal, words in self.paraphrases:
            if literal.strip('"') != use.literal.strip('"'):
                continue
            names_rival = any(normalise(rival) == normalise(words) for rival in rivals)
            if not names_rival and (self.english or _digits_agree(words, literal)):
                yield from self.find(words)


def _parts(mention: Mention) -> set[Decimal]:
    """The numbers in a time or a duration, for apps that keep hours and minutes apart."""
    parts: set[int] = set()
    for reading in mention.readings if mention.kind in ("time", "duration") else ():
        if isinstance(value := reading.value, time):
            parts |= {value.hour, value.hour % 12 or 12, value.minute}
        elif isinstance(value, timedelta):
            seconds = int(value.total_seconds())
            parts |= {seconds // 3600, seconds // 60 % 60, seconds % 60, value.days}
            parts |= {seconds // unit for unit in (1, 60) if seconds % unit == 0}
    return set(map(Decimal, parts))


def _figure(match: re.Match[str]) -> Mention:
    """Digits in a language whose separators we do not know."""
    if re.search(_SCALE, match[0]):
        return Mention("number", *match.span(), match[0], (Reading("number", _scaled(match[0])),))
    readings = []
    for group, point in (",.", ".,"):
        if re.fullmatch(rf"(\d+|\d{{1,3}}([{group}]\d{{3}})+)([{point}]\d+)?", match[0]):
            number = Decimal(match[0].replace(group, "").replace(point, "."))
            readings.append(Reading("number", number))
    return Mention("number", *match.span(), match[0], tuple(readings))


def _scaled(figure: str) -> Decimal:
    """The value of "5만" or "3만 5천". A scale above a thousand multiplies all before it."""
    total = group = last = Decimal(0)
    for piece in re.findall(rf"\d+(?:\.\d+)?|{_SCALE}", figure.replace(",", "")):
        scale = next((size for signs, size in _SCALES.items() if piece in signs), None)
        if scale is None:
            last = Decimal(piece)
        elif scale > 1000:
            total, group, last = total + (group + last) * scale, Decimal(0), Decimal(0)
        else:
            group, last = group + last * scale, Decimal(0)
    return total + group


def _digits_agree(words: str, literal: str) -> bool:
    """Whether "오후 7시" can be 19:00, or "5 mil" 5000."""
    if figures := [each for each in _DIGITS.findall(words) if re.search(_SCALE, each)]:
        return all(f"{_scaled(each).normalize():f}" == literal for each in figures)
    written = {int(digits) for digits in re.findall(r"\d{1,30}", literal)}
    scaled = {str(number).rstrip("0") for number in written}
    return all(
        number in written or number + 12 in written or str(number).rstrip("0") in scaled
        for number in map(int, re.findall(r"\d{1,30}", re.sub(r"[.,](?=\d{3})", "", words)))
    )
