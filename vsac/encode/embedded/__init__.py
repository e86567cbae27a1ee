"""The built-in reader of English. Its rules are the built-in draft, and the measure of others."""

from dataclasses import dataclass, field, replace

from vsac.encode import english
from vsac.encode.embedded.actions import find_order
from vsac.encode.embedded.bindings import Bindings, bind
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.clauses import Clause, Mood, read_statements
from vsac.encode.embedded.goals import Goals
from vsac.encode.embedded.linker import Linker
from vsac.encode.embedded.logic import Doubt, Rulebook
from vsac.encode.embedded.meaning import Interpreter
from vsac.encode.embedded.names import mark_names, mark_tagged
from vsac.encode.embedded.rules import Writer
from vsac.encode.embedded.steps import outline
from vsac.encode.embedded.tokens import Sentence, read_sentences
from vsac.encode.embedded.verbs import only_reports

# Linking weighs every value against every other, so its time grows fast with length.
MOST_WORDS = 400


@dataclass
class Reading:
    """One story, read. A token that is not `used` is in no rule."""

    linker: Linker
    bindings: Bindings
    book: Rulebook = field(default_factory=Rulebook)
    clauses: list[Clause] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    # The action that each clause belongs to, and the steps for which none was found.
    deeds: dict[Clause, Deed] = field(default_factory=dict)
    lacking_actions: list[list[Clause]] = field(default_factory=list)
    orders: set[Clause] = field(default_factory=set)
    slots: set[Slot] = field(default_factory=set)
    # Why the story could not be read at all.
    obstacle: str = ""

    @property
    def needs_tagger(self) -> bool:
        """A story made only of phrases needs no model."""
        tokens = (token for clause in self.clauses for token in clause.tokens)
        return any(each.is_word or (each.is_value and not each.meaning) for each in tokens)


def read(linker: Linker) -> Reading:
    request, catalog = linker.request, linker.catalog
    reading = Reading(linker, bind(request, catalog))
    sentences = read_sentences(request.story, request.today, catalog)
    for sentence in sentences:
        reading.bindings.apply(sentence)
    if not is_english(sentences, catalog):
        return replace(reading, obstacle="it is not in English")
    if sum(len(sentence.tokens) for sentence in sentences) > MOST_WORDS:
        return replace(reading, obstacle=f"it has more than {MOST_WORDS} words and marks")
    names: list[str] = []
    for sentence in sentences:
        # What is a name in one sentence is one in the next, even as its first word.
        mark_names(sentence, catalog, [*linker.drafted.texts, *names])
        if catalog.deeds:
            mark_tagged(sentence, linker.tagger)
        names += (token.text.casefold() for token in sentence.tokens if token.is_name)
    statements = read_statements(sentences, catalog.has_role("available"))
    reading.clauses = [clause for each in statements for clause in (*each.condition, *each.body)]
    if not catalog.deeds:
        goals = Goals(linker, doubts=reading.doubts)
        for statement in statements:
            goals.read(statement)
        goals.write(reading.book)
        return reading
    for clause in reading.clauses if reading.needs_tagger else ():
        clause.odds = linker.tagger.actions([(t.start, t.end) for t in clause.tokens])
        clause.unsuited = linker.unsuited(clause) if catalog.deeds[1:] else frozenset()
    plan = outline(statements, linker)
    reading.doubts += plan.doubts
    interpreter = Interpreter(linker, reading.doubts, reading.lacking_actions, reading.slots)
    Writer(interpreter, plan, reading.book, reading.bindings.values).write()
    for branch in (*(branch for step in plan.steps for branch in step), *plan.bans):
        if branch.deed:
            reading.deeds |= dict.fromkeys([*branch.clauses, *branch.test], branch.deed)
            said = [clause for clause in branch.clauses if clause.mood is Mood.DO]
            asking = [c for c in said if c.has_values or not only_reports(c)] or said
            reading.orders.update([c for c in said if find_order(c, catalog)] or asking[:1])
    return reading


def is_english(sentences: list[Sentence], catalog: Catalog) -> bool:
    """Whether at least half of the words are English, leaving out values and names."""
    plain = [t for s in sentences for t in s.tokens if t is s.tokens[0] or not t.text[0].isupper()]
    words = [token for token in plain if token.is_word and token.text[0].isalpha()]
    known = sum(english.is_english(t.word) or t.stem in catalog.vocabulary for t in words)
    is_terse = len(words) < 4 and all(token.text.isascii() for token in words)  # "4 pax, patio".
    return 2 * (known + is_terse) >= len(words)
