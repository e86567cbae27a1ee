"""From a story as a team wrote it to the sentences that rules must account for."""

import re
from collections.abc import Iterator
from datetime import date

from vsac.compiler.schema import Schema
from vsac.encode.english import content_stems
from vsac.encode.mentions import find_mentions

_STEP = re.compile(r"(Given|When|Then|And|But)\s")
# Each heading that teams write, under the label that the lines below it get.
_HEADINGS = {
    "Precondition": r"pre-?conditions?|prerequisites?|setup|given",
    "Step": r"(?:test |repro )?steps?(?: to \w+| \d+)?|actions?|when|repro|str",
    "Expected": r"expected(?: results?| outcomes?| behaviou?r)?|results?|outcome|then",
    "AC": r"(?:acceptance |success )?criteria|acceptance|ACs?|requirements|constraints|done when"
    r"|conditions(?: of satisfaction)?|definition of done|must[ -]haves?",
    "Actual": r"actual(?: results?| outcomes?| behaviou?r)?",
    "": r"(?:user )?story|description|title|summary|scenario|test(?: case)?",
}
_HEADING = re.compile(
    rf"[*_]*(?:{'|'.join(f'({each})' for each in _HEADINGS.values())})[*_]*(?::[*_]*\s*|\Z)", re.I
)
KEYWORD = re.compile(rf"\A(?:{_STEP.pattern}|(?:{'|'.join(filter(None, _HEADINGS))}): )")
_BULLET = re.compile(r"([-*•–]|\d{1,2}[.)]|\(?[a-h]\)|\[[ xX]\]|AC\s?\d+[.:)]?)\s+(\[[ xX]\]\s+)?")
_ID = r"(?:[A-Z]{2,}-\d+|#\d+|(?i:bug|issue|ticket|story|task) #?\d+)"
_TICKET = (
    rf"\A(?:[Tt]est [Cc]ase |[Tt]icket )?(?:[\[(]{_ID}[\])]:?"
    rf"|{_ID}(?::| [-–]|\Z|(?= (?!is |must |should |has )))) ?"
)
_FIELD = re.compile(r"[^\W\d][\w ]{0,30}: \S")
_IGNORE = re.compile(rf"""(?:{KEYWORD.pattern})?[Ii]gnore ["“](?P<words>.+)["”]\.?""")
_ROLE = re.compile(
    r"\A[Aa]s (?:an?|the|someone) [^.!?]+?,?\s+(?=(I|we)\s?(want|need|would|['’]d|can|should))"
)
_BENEFIT = re.compile(r",?\s+so (?:that|I|we|the|my|our)\s[^.!?]*(?=[.!?]?(\s|\Z))", re.IGNORECASE)
CORRECTION = (
    r"instead|actually|rather|sorry|i meant?|(?:change|correct) (?:it|that|the \w+)"
    r"|make (?:it|that)|no(?= ?,)"
    r"|on second thoughts?|(?:no )?wait(?= ?,|$)|scratch that"
)
_CONDITION = re.compile(r"\b(if|unless|only|never|except|when)\b", re.IGNORECASE)
_QUOTED = re.compile(r"""(?<!\w)(?:"[^"]*"|“[^”]*”|'[^']*'|‘[^’]*’)(?!\w)""")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^a-z\s])|(?<=[。！？])\s*")
_ABBREVIATION = re.compile(r"(\b(Mrs?|Ms|Dr|St|Mt|Jr|Sr|No|vs|[A-Z])|[:.]\s\d|\A\d+)\.\Z")


def requirement(story: str, today: date, schema: Schema) -> str:
    """The story with a line a paragraph, criterion, step or field, less what only frames it.

    The role and the benefit of "As a ..., I want ..., so that ..." say why, not what. They stay
    when they hold a value, a name or a condition, which rules could not honestly leave out.
    """
    # What a bug report says that the app does now is no requirement.
    lines = [line for line in _unwrapped(story, schema) if not line.startswith("Actual: ")]
    lines = _without_ignored([each for line in lines for each in _fields(line, schema)])
    for at, line in enumerate(lines):
        if role := _ROLE.match(line):
            for frame in filter(None, (_BENEFIT.search(_unquoted(line)), role)):
                if not _constrains(frame[0], today, schema):
                    lines[at] = lines[at][: frame.start()] + lines[at][frame.end() :]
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


def _lines(story: str) -> Iterator[str]:
    """Its lines, with a new one for each heading, and each numbered item, inside a line."""
    for line in (" ".join(line.split()) for line in story.splitlines()):
        plain, start = _unquoted(line), 0
        is_numbered = re.search(r"(?:\A|: )1[.)] .* 2[.)] ", plain)
        for gap in re.finditer(r"(?<=\S) (?=(\d[.)] )?)", plain):
            heading = plain[gap.start() - 1] in ".;" and _HEADING.match(plain, gap.end())
            if (heading and ":" in heading[0]) or (is_numbered and gap[1]):
                yield line[start : gap.start()]
                start = gap.end()
        yield line[start:]


def _unwrapped(story: str, schema: Schema) -> list[str]:
    lines: list[str] = []
    label, open_ended = "", False
    # "PN-7" is a value, and no ticket's number, where the schema gives "PN-1" as an example.
    codes = (c for v in schema.variables.values() for c in re.findall("[A-Z]{2,}-", v.description))
    ticket = re.compile("".join(rf"(?!\W*{each})" for each in codes) + _TICKET)
    for line in _lines(story):
        line = line if lines else ticket.sub("", line)
        heading = _HEADING.match(line)
        # In a list of fields, "Title:" and "Description:" are two of them.
        if heading and heading.lastindex and (heading.lastindex < len(_HEADINGS) or not lines):
            label, open_ended = list(_HEADINGS)[heading.lastindex - 1], False
            line = line[heading.end() :] if lines else ticket.sub("", line[heading.end() :])
        is_item = (bullet := _BULLET.match(line)) or _STEP.match(line) or _FIELD.match(line)
        if not line or re.fullmatch(r"[|:\s-]+", line):
            open_ended &= bool(line)
            continue
        if line.startswith("|") and lines:
            in_table = " | " in lines[-1]
            cells = " | ".join(cell.strip() for cell in line.strip("|").split("|"))
            lines[-1] += f"; {cells}" if in_table else f": {cells}"
        elif open_ended and not (is_item or (label and line[0].isupper())):
            lines[-1] += " " + line
        else:
            line = line[bullet.end() :] if bullet else line
            kind = "" if _STEP.match(line) else label or "AC" * bool(bullet and lines)
            lines.append(f"{kind}: {line}" if kind else line)
        open_ended = not line.endswith((".", "!", "?", "。", ":", "|"))
    return lines


def _fields(line: str, schema: Schema) -> list[str]:
    """A step with a table of fields and their values, as one that names each value."""
    plain = _unquoted(line)
    colon = plain.rfind(": ", 0, max(0, plain.find(" |")))
    if colon < 0:
        return [line]
    rows = [[cell.strip() for cell in row.split("|")] for row in line[colon + 2 :].split("; ")]
    names = [content_stems(f"{each.name} {each.description}") for each in schema.variables.values()]

    def are_fields(cells: list[str]) -> bool:
        return all(any(content_stems(cell) & name for name in names) for cell in cells)

    if len({len(row) for row in rows}) > 1:
        return [line]
    pairs = rows[1:] if rows[0][-1].lower() == "value" else rows
    if len(rows) > 1 and pairs is rows and are_fields(rows[0]):
        records = [list(zip(rows[0], row, strict=True)) for row in rows[1:]]
    elif len(rows[0]) == 2 and are_fields([row[0] for row in pairs]):
        records = [[(name, value) for name, value in pairs]]
    else:
        return [line]
    quoted = {v: v if _QUOTED.fullmatch(v) else f"“{v}”" for row in rows for v in row}
    said = [", ".join(f"{name}: {quoted[value]}" for name, value in each) for each in records]
    step = line[:colon].rstrip(":")
    again = f"And {KEYWORD.sub('', step)}" if _STEP.match(step) else step
    return [f"{again if at else step}, {each}" for at, each in enumerate(said)]


def _without_ignored(lines: list[str]) -> list[str]:
    """Drop a whole step that the story ignores. Ignored words are left to the reader."""
    requests = {line: match["words"] for line in lines if (match := _IGNORE.fullmatch(line))}
    kept = [line for line in lines if line not in requests]
    for words in requests.values():
        rest = [line for line in kept if KEYWORD.sub("", line).rstrip(".") != words.rstrip(".")]
        kept = rest if rest != kept else [*kept, f"Ignore “{words}”."]
    return kept


def _unquoted(line: str) -> str:
    return _QUOTED.sub(lambda quote: "_" * len(quote[0]), line)


def _constrains(text: str, today: date, schema: Schema) -> bool:
    variables = schema.variables.values()
    choices = [value for variable in variables for value in variable.values]
    choices += (variable.name for variable in variables if variable.type == "boolean")
    words = set(re.findall(r"\w+", text.lower()))
    chosen = any(set(re.findall(r"[^\W_]+", each.lower())) <= words for each in choices)
    if re.search(r" [A-Z][a-z]", text) or chosen:
        return True
    values = [mention for mention in find_mentions(text, today) if mention.kind != "negation"]
    return bool(values or _CONDITION.search(text) or "__" in text)
