"""The encoder that needs no API key. It reads English, and asks when it is unsure."""

from __future__ import annotations

from dataclasses import replace

from vsac.compiler.check import Checked
from vsac.encode.backend import Draft, Request
from vsac.encode.embedded import english
from vsac.encode.embedded.catalog import Catalog
from vsac.encode.embedded.clauses import Statement, read_statements
from vsac.encode.embedded.edges import widen_names
from vsac.encode.embedded.goals import Goals
from vsac.encode.embedded.leftovers import leftover_questions, take_dismissals
from vsac.encode.embedded.linker import Linker
from vsac.encode.embedded.meaning import Interpreter
from vsac.encode.embedded.names import mark_names
from vsac.encode.embedded.pointer import Pointer
from vsac.encode.embedded.readback import contradictions
from vsac.encode.embedded.rulebook import Rulebook
from vsac.encode.embedded.rules import Writer
from vsac.encode.embedded.steps import outline
from vsac.encode.embedded.tokens import Sentence, read_sentences

__all__ = ["EmbeddedBackend"]

_NOT_ENGLISH = (
    "The embedded encoder reads English only, and this story does not look like English. "
    "Can you write it in English, or configure a hosted model?"
)
# Linking weighs every value against every other, so its time grows fast with length.
MOST_WORDS = 200
_TOO_LONG = (
    f"The embedded encoder reads stories of up to {MOST_WORDS} words and marks. "
    "Can you split this one, or configure a hosted model?"
)
_NOTHING_FOUND = "What should happen? The story names nothing that the schema declares."


class EmbeddedBackend:
    """Drafts rules from general English and the schema's own words."""

    def draft(self, request: Request) -> Draft:
        catalog = Catalog(request.schema)
        sentences = read_sentences(request.story, request.today, catalog.vocabulary)
        if not _is_english(sentences, catalog):
            return Draft("", (_NOT_ENGLISH,))
        if sum(len(sentence.tokens) for sentence in sentences) > MOST_WORDS:
            return Draft("", (_TOO_LONG,))
        pointer = Pointer(request.story, catalog)
        for sentence in sentences:
            mark_names(sentence, catalog)
            widen_names(sentence, pointer)
        statements = read_statements(take_dismissals(sentences), catalog.sees_availability)
        draft = (_guard_actions if catalog.deeds else _reach_states)(statements, request, catalog)
        questions = dict.fromkeys(draft.questions or [_NOTHING_FOUND] * (not draft.rules))
        return replace(draft, questions=tuple(questions))

    def review(self, request: Request, checked: Checked) -> list[str]:
        return list(contradictions(request.story, checked))


def _guard_actions(statements: list[Statement], request: Request, catalog: Catalog) -> Draft:
    interpreter, book = Interpreter(Linker(request, catalog)), Rulebook(catalog.slots)
    plan = outline(statements, interpreter.linker)
    Writer(interpreter, plan, book).write()
    branches = [*(branch for step in plan.steps for branch in step), *plan.bans]
    deeds = [branch.deed for branch in branches if branch.deed]
    clauses = [clause for each in statements for clause in (*each.condition, *each.body)]
    leftovers = leftover_questions(clauses, interpreter.slots, deeds, catalog)
    questions = (*plan.questions, *interpreter.questions, *leftovers)
    return Draft(str(book), questions, interpreter.paraphrases, interpreter.withdrawn)


def _reach_states(statements: list[Statement], request: Request, catalog: Catalog) -> Draft:
    goals, book = Goals(request, catalog), Rulebook(catalog.slots)
    for statement in statements:
        goals.read(statement)
    goals.write(book)
    return Draft(str(book), tuple(goals.questions), tuple(goals.paraphrases))


def _is_english(sentences: list[Sentence], catalog: Catalog) -> bool:
    """Whether at least half of the words are English, leaving out values and names."""
    words = [
        t
        for s in sentences
        for t in s.tokens
        if t.is_word and t.text[0].isalpha() and (t is s.tokens[0] or not t.text[0].isupper())
    ]
    known = sum(english.is_english(t.word) or t.stem in catalog.vocabulary for t in words)
    return 2 * known >= len(words)
