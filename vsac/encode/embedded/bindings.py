"""Words whose meaning is settled before the story is read, by an answer or by a team's phrase."""

import re
from dataclasses import dataclass, field

from vsac.diagnostics import InputError
from vsac.encode.embedded.candidates import literal_for
from vsac.encode.embedded.catalog import Catalog, Slot
from vsac.encode.embedded.logic import Constraint, Fact, Meaning, plain_values, quoted
from vsac.encode.embedded.parsing import read_meaning
from vsac.encode.embedded.phrases import matches
from vsac.encode.embedded.tokens import Sentence, Token
from vsac.encode.mentions import find_mentions
from vsac.encode.questions import AS_READ, KEEP
from vsac.encode.request import Request

# What a story may say of its own words: `Ignore "window".` and `"Coach" means economy.`
_IGNORED = re.compile(r"""(?:^|(?<=[.!?] ))(?:[Pp]lease )?[Ii]gnore ["“](.+?)["”](?:\.|$)""", re.M)
_DEFINED = re.compile(r"""["“]([^"“”\n]+)["”] means\b""")


@dataclass
class Bindings:
    """`values` are for required variables that the story leaves out, and `refused` is by id."""

    spans: list[tuple[int, int, Meaning]] = field(default_factory=list)
    values: dict[Slot, Constraint] = field(default_factory=dict)
    refused: dict[str, str] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)
    # Where each answered stretch starts, and the values in them.
    answered: list[int] = field(default_factory=list)
    literals: set[str] = field(default_factory=set)

    def overrules(self, fact: Fact) -> bool:
        """Whether a draft's fact takes its value from words that an answer gave another meaning."""
        return fact.value[0] != "$" and bool(self.literals & {*plain_values(fact.value)})

    def apply(self, sentence: Sentence) -> None:
        """Put one token in the place of the words of each binding, the longest first."""
        tokens = sentence.tokens
        for start, end, meaning in sorted(self.spans, key=lambda each: each[0] - each[1]):
            run = [t for t in tokens if start < t.end and t.start < end and not t.meaning]
            if not run:
                continue
            at, first = tokens.index(run[0]), run[0].start
            is_verb = len(run) == 1 and run[0].can_be("VERB")
            if meaning == Meaning(deed=meaning.deed) and meaning.deed and not is_verb:
                # To name the action of a whole clause says nothing of the other words in it.
                tokens.insert(at, Token("_", first, first, used=True, meaning=meaning))
                continue
            text = " ".join(token.text for token in run)
            bound = Token(text, first, run[-1].end, used=True, meaning=meaning)
            tokens[at : at + len(run)] = [bound] * bool(meaning.facts or meaning.deed)


def words_id(story: str, start: int, end: int) -> str:
    """The id of a question about these words. It counts them if they come more than once."""
    words = " ".join(story[start:end].split())
    earlier = sum(first < start for first, _ in _occurrences(story, words))
    return f"{words} #{earlier + 1}" if earlier else words


def _occurrences(story: str, words: str, flags: int = 0) -> list[tuple[int, int]]:
    pattern = r"\s+".join(map(re.escape, words.split()))
    edged = rf"(?<![A-Za-z\d])(?<!\d[.,:]){pattern}(?![A-Za-z\d]|[.,:]\d)"
    return [each.span() for each in re.finditer(edged, story, flags)] if pattern else []


def _located(story: str, id: str) -> list[tuple[int, int]]:
    words, _, count = id.rpartition(" #")
    nth = _occurrences(story, words)[int(count) - 1 :] if count.isdecimal() else []
    return (_occurrences(story, id) or nth)[:1]


def bind(request: Request, catalog: Catalog) -> Bindings:
    story, found = request.story, Bindings()
    slots = {str(slot): slot for slot in catalog.slots}
    for id, answer in request.answers.items():
        try:
            if slot := slots.get(id):
                found.values[slot] = Constraint(slot, "=", literal_for(answer, slot, request))
                if len(spans := _occurrences(story, answer)) == 1:
                    found.spans.append((*spans[0], Meaning((found.values[slot],))))
            elif answer not in (KEEP, AS_READ) and (spans := _located(story, id)):
                meaning = read_meaning(answer, catalog)
                found.spans.append((*_with_value(*spans[0], meaning, request), meaning))
                found.answered.append(spans[0][0])
                words = story[slice(*spans[0])]
                said = [r.literal for m in find_mentions(words, request.today) for r in m.readings]
                found.literals.update(*map(plain_values, [quoted(words), *said]))
            else:
                continue
            found.used.add(id)
        except InputError as error:
            found.refused[id] = str(error)
    found.spans += matches(request, catalog)
    for match in (*_IGNORED.finditer(story), *_DEFINED.finditer(story)):
        if spans := _occurrences(story[: match.start()], match[1], re.IGNORECASE):
            found.spans += ((*span, Meaning()) for span in (match.span(), *spans))
    return found


def _with_value(start: int, end: int, meaning: Meaning, request: Request) -> tuple[int, int]:
    """The answered words, up to the value after them if the answer takes that value."""
    taken = {value for fact in meaning.facts for value in plain_values(fact.value)}
    values = (each for each in find_mentions(request.story, request.today) if each.readings)
    first = next((each for each in values if each.end > start), None)
    is_near = first and not re.search(r"[.,;\n]| and ", request.story[end : first.start])
    is_taken = first and taken.intersection(plain_values(first.readings[0].literal))
    return start, max(end, first.end) if first and is_near and is_taken else end
