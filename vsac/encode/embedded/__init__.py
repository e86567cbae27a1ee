"""The encoder that needs no API key. It reads English, and asks when it is unsure."""

from __future__ import annotations

import re

from vsac.encode.backend import Draft, Request
from vsac.encode.embedded import english
from vsac.encode.embedded.candidates import parameter_name
from vsac.encode.embedded.catalog import Catalog
from vsac.encode.embedded.clauses import read_statements
from vsac.encode.embedded.leftovers import explained_stems, leftover_questions, take_dismissals
from vsac.encode.embedded.linker import Linker
from vsac.encode.embedded.meaning import Interpreter
from vsac.encode.embedded.names import mark_names
from vsac.encode.embedded.rules import Writer
from vsac.encode.embedded.steps import outline
from vsac.encode.embedded.tokens import Sentence, read_sentences

__all__ = ["EmbeddedBackend"]

_NOT_ENGLISH = (
    "The embedded encoder reads English only, and this story does not look like English. "
    "Can you write it in English, or configure a hosted model?"
)


class EmbeddedBackend:
    """Drafts rules from general English and the schema's own words."""

    def draft(self, request: Request) -> Draft:
        catalog = Catalog(request.schema)
        sentences = read_sentences(request.story, request.today, catalog.vocabulary)
        if not _is_english(sentences, catalog):
            return Draft("", (_NOT_ENGLISH,))
        for sentence in sentences:
            mark_names(sentence, catalog)
        statements = read_statements(take_dismissals(sentences))
        clauses = [clause for each in statements for clause in (*each.condition, *each.body)]
        interpreter = Interpreter(Linker(request, catalog))
        plan = outline(statements, catalog)
        rules = Writer(interpreter, plan).write()
        branches = [*(branch for step in plan.steps for branch in step), *plan.bans]
        explained = explained_stems(interpreter.slots, (b.deed for b in branches if b.deed), catalog)
        open_slots = [slot for slot in catalog.slots if slot not in interpreter.slots]
        questions = [*plan.questions, *interpreter.questions, *leftover_questions(clauses, explained, open_slots)]
        if not rules and not questions:
            questions.append("What should happen? The story names nothing that the schema declares.")
        return Draft(_declarations(request, interpreter, rules) + rules, tuple(dict.fromkeys(questions)), interpreter.paraphrases)


def _is_english(sentences: list[Sentence], catalog: Catalog) -> bool:
    """Whether at least half of the words are English, leaving out values and names."""
    words = [t for s in sentences for t in s.tokens if t.is_word and (t is s.tokens[0] or not t.text[0].isupper())]
    known = sum(english.is_english(t.word) or t.stem in catalog.vocabulary for t in words)
    return 2 * known >= len(words)


def _declarations(request: Request, interpreter: Interpreter, rules: str) -> str:
    """The `given` line for the columns of an outline that the rules use."""
    declared = []
    for parameter in request.parameters:
        name = parameter_name(parameter.name)
        for slot in sorted(interpreter.slots, key=str):
            if re.search(rf"\b{re.escape(slot.variable.name)}`? \S+ {re.escape(name)}\b", rules):
                declared.append(f"{name[1:]}: {'text' if slot.type == 'enum' else slot.type}")
                break
    return f"given {', '.join(declared)}\n\n" if declared else ""
