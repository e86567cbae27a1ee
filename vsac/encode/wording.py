"""From a story as a team wrote it to the sentences that rules must account for."""

import re
from datetime import date

from vsac.compiler.schema import Schema
from vsac.encode.mentions import find_mentions

_STEP = re.compile(r"(Given|When|Then|And|But)\s")
_BULLET = re.compile(r"([-*•–]|\d{1,2}[.)]|AC\s?\d+[.:)]?)\s+(\[[ xX]\]\s+)?")
_HEADING = re.compile(r"[*_]*(acceptance criteria|criteria|(user )?story)[*_:\s]*\Z", re.IGNORECASE)
_INLINE_HEADING = re.compile(r"\A(acceptance criteria|(user )?story):\s*", re.IGNORECASE)
_IGNORE = re.compile(rf"""(?:{_STEP.pattern})?[Ii]gnore ["“](?P<words>.+)["”]\.?""")
_ROLE = re.compile(r"\AAs (?:an?|the) [^.!?]+?,?\s+(?=I\s?(?:want|need|would|'d|’d|can|should))")
_BENEFIT = re.compile(r",?\s+so that\s[^.!?]*(?=[.!?]?(\s|\Z))", re.IGNORECASE)
CORRECTION = (
    r"instead|actually|rather|sorry|i meant?|(?:change|correct) (?:it|that|the \w+)"
    r"|make (?:it|that)|no(?= ?,)"
    r"|on second thoughts?|(?:no )?wait(?= ?,|$)|scratch that"
)
_CONDITION = re.compile(r"\b(if|unless|only|never|except|when)\b", re.IGNORECASE)
_QUOTED = re.compile(r"""(?<!\w)(?:"[^"]*"|“[^”]*”|'[^']*'|‘[^’]*’)(?!\w)""")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^a-z\s])|(?<=[。！？])\s*")
_ABBREVIATION = re.compile(r"(\b(Mrs?|Ms|Dr|St|Mt|Jr|Sr|No|vs|[A-Z])|[:.]\s\d|\A\d+)\.\Z")
# Words that are common in English and rare in other languages.
_ENGLISH = re.compile(
    r"the|to|for|and|of|my|it|is|with|at|from|please|if|you|that|this|then|want|need|would|like"
)
_FILLER = re.compile(
    rf"{_ENGLISH.pattern}|an?|i|in|on|or|be|by|as|me|s|t|are|has|not|whether|given|when|but|should"
)


def requirement(story: str, today: date, schema: Schema) -> str:
    """The story with a line a paragraph, criterion or step, less what only frames it.

    The role and the benefit of "As a ..., I want ..., so that ..." say why, not what. They stay
    when they hold a value, a name or a condition, which rules could not honestly leave out.
    """
    lines = _without_ignored(_unwrapped(story))
    if lines and (role := _ROLE.match(lines[0])):
        benefit = _BENEFIT.search(_unquoted(lines[0]))
        for frame in filter(None, (benefit, role)):
            if not _constrains(frame[0], today, schema):
                lines[0] = lines[0][: frame.start()] + lines[0][frame.end() :]
    return "\n".join(lines)


def sentences(text: str) -> list[str]:
    """Split at line ends and full stops, but not inside quotes or after an abbreviation."""
    found = []
    for line in text.splitlines():
        start = 0
        for gap in _SENTENCE_END.finditer(_unquoted(line)):
            if not _ABBREVIATION.search(line[start : gap.start()]):
                found.append(line[start : gap.start()])
                start = gap.end()
        found.append(line[start:])
    return [sentence.strip() for sentence in found if sentence.strip()]


def is_english(text: str) -> bool:
    """Whether at least half of the story's own words, names and quotations aside, are English."""
    words = re.findall(r"[^\W\d_]+", _unquoted(text))
    words = [word for word in words if not word[0].isupper()]
    if all(map(str.isascii, words)) and (len(words) < 3 or any(map(_ENGLISH.fullmatch, words))):
        return True
    from vsac.encode.embedded import english

    return 2 * sum(map(english.is_english, words)) >= len(words)


def is_plain(word: str) -> bool:
    """Whether a lower-case word is one that sentences start with, and names hardly ever have."""
    from vsac.encode.embedded import english

    orders = english.roles(english.stem(word)) & {"book", "buy", "pay", "play"}
    return english.is_filler(word) or bool(orders)


def stems(text: str) -> set[str]:
    """The first letters of each word that has a meaning of its own, in prose or in a name."""
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).casefold())
    return {word.removesuffix("s")[:4] for word in words if not _FILLER.fullmatch(word)}


def _unwrapped(story: str) -> list[str]:
    lines: list[str] = []
    open_ended = False
    for line in (" ".join(line.split()) for line in story.splitlines()):
        line = _INLINE_HEADING.sub("", line)
        if not line or _HEADING.match(line):
            open_ended = False
            continue
        bullet = _BULLET.match(line)
        if open_ended and not bullet and not _STEP.match(line):
            lines[-1] += " " + line
        else:
            lines.append(line[bullet.end() :] if bullet else line)
        open_ended = not line.endswith((".", "!", "?", "。", ":"))
    return lines


def _without_ignored(lines: list[str]) -> list[str]:
    """Take out each whole step that the story ignores. Ignored words are left to the back end."""
    requests = {line: match["words"] for line in lines if (match := _IGNORE.fullmatch(line))}
    kept = [line for line in lines if line not in requests]
    for words in requests.values():
        step = re.compile(rf"(?:{_STEP.pattern})?{re.escape(words.rstrip('.'))}\.?")
        rest = [line for line in kept if not step.fullmatch(line)]
        kept = rest if rest != kept else [*kept, f"Ignore “{words}”."]
    return kept


def _unquoted(line: str) -> str:
    return _QUOTED.sub(lambda quote: "_" * len(quote[0]), line)


def _constrains(text: str, today: date, schema: Schema) -> bool:
    variables = [
        v for predicate in schema.predicates.values() for v in predicate.variables.values()
    ]
    choices = [value for variable in variables for value in variable.values]
    choices += (variable.name for variable in variables if variable.type == "boolean")
    if re.search(r" [A-Z][a-z]", text) or stems(text) & stems(" ".join(choices)):
        return True
    values = [mention for mention in find_mentions(text, today) if mention.kind != "negation"]
    return bool(values or _CONDITION.search(text) or "__" in text)
