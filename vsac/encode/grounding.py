"""Holding rules against their story, both ways, with no model. What fails becomes a question."""

import re
from collections import defaultdict
from collections.abc import Iterator

from vsac.encode.backend import Draft, Request
from vsac.encode.comparisons import allows_false, is_negative, misreadings
from vsac.encode.evidence import Evidence, Range
from vsac.encode.mentions import Mention
from vsac.encode.uses import Guard, Use, guards, uses
from vsac.encode.wording import sentences, stems
from vsac.runtime.python.text import normalise
from vsac.schema.model import DONE
from vsac.syntax import ast, printer

_NEXT_NAME = re.compile(r" ([A-Z][a-z]+)\b")
_PROPER_NAME = re.compile(
    r"\b(?:to|for|from|in|at|by|with|near|called|named) ([A-Z][a-z]+(?: [A-Z][a-z]+)*)\b"
)


def ground(request: Request, draft: Draft, program: ast.Program) -> list[str]:
    """The questions that these rules raise about this story."""
    grounding = _Grounding(request, draft, program)
    return [
        *grounding.invented_values(),
        *grounding.unused_mentions(),
        *grounding.unused_names(),
        *grounding.unused_parameters(),
        *grounding.unmapped_steps(),
    ]


class _Grounding:
    def __init__(self, request: Request, draft: Draft, program: ast.Program) -> None:
        self.request = request
        self.schema = request.schema
        self.asked = " ".join(draft.questions)
        self.evidence = Evidence(request, draft)
        self.story = self.evidence.story
        self.guards = guards(program)
        self.rules = [rule for rule, _ in self.guards]
        found = [(use, self.evidence.of(use)) for use in uses(program, self.schema)]
        names = {span for use, spans in found if _is_text(use) for span in spans}
        # Words that are somebody's name cannot also stand for a choice or a flag.
        self.found = [
            (use, [span for span in spans if span not in names or not self._is_reworded(use, span)])
            for use, spans in found
        ]

    def invented_values(self) -> Iterator[str]:
        for use, ranges in self.found:
            subject = f"{use.variable.qualified} " if use.variable else ""
            value = "a secret" if use.variable and use.variable.secret else use.literal
            said = f"The rules have {subject}{use.op} {value}"
            if not ranges and not self._needs_no_words(use):
                yield f"{said}, which the story does not say. What should it be?"
            elif whole := self._longer_name(use, ranges):
                yield f'{said}, but the story says "{whole}". Which is it?'

    def unused_mentions(self) -> Iterator[str]:
        for mention in self.evidence.mentions:
            if self.evidence.is_dismissed(mention.start, mention.end):
                continue
            start, end = self._sentence_at(mention.start)
            before, after = self.story[start : mention.start], self.story[mention.end : end]
            if users := self._users((mention.start, mention.end), mention.kind == "quoted"):
                yield from misreadings(mention, before, after, users)
            elif mention.kind == "negation":
                sentence = self.story[start:end]
                rules = self._quoting(sentence) or self.rules
                if not any(is_negative(rule, self._uses_in(rule), after) for rule in rules):
                    yield f'No rule has the "{mention.text}" of "{sentence}" What must not be so?'
            elif not self._is_structure(mention) and f"“{mention.text}”" not in self.asked:
                yield f"The story says {mention.text}, which no rule uses. What is it for?"

    def unused_names(self) -> Iterator[str]:
        """A proper name, or a choice that the app offers for something the rules are about."""
        used = [use.variable for use, _ in self.found if use.variable]
        known = self._vocabulary(self.rules) | stems(f"{self.schema.app} {self.schema.description}")
        places = [
            (name.span(1), f'"{name[1]}"')
            for name in _PROPER_NAME.finditer(self.story)
            if self.evidence.english and self.schema.actions and not stems(name[1]) & known
        ]
        for predicate in dict.fromkeys(variable.predicate for variable in used):
            for variable in self.schema.predicates[predicate].variables.values():
                for value in variable.values if variable not in used else ():
                    for start, end in self.evidence.find(value) if stems(value) - known else ():
                        named = f'"{self.story[start:end]}", a value of {variable.qualified}'
                        places.append(((start, end), named))
        taken = [span for _, spans in self.found for span in spans]
        taken += ((mention.start, mention.end) for mention in self.evidence.mentions)
        for (start, end), named in dict(places).items():
            free = all(end <= first or last <= start for first, last in taken)
            if free and not self.asked and not self.evidence.is_dismissed(start, end):
                yield f"The story says {named}, which no rule uses. What is it for?"

    def unused_parameters(self) -> Iterator[str]:
        used = {use.term.name for use, _ in self.found if isinstance(use.term, ast.ParameterUse)}
        for parameter in self.request.parameters:
            places = self.evidence.find(f"<{parameter.name}>")
            if parameter.name not in used and not all(
                self.evidence.is_dismissed(*p) for p in places
            ):
                yield f"No rule uses <{parameter.name}>. What is it for?"

    def unmapped_steps(self) -> Iterator[str]:
        """In a story of several lines, each line is a step or a criterion."""
        lines = list(re.finditer(r"(?:(?:Given|When|Then|And|But) )?(.+?)\.?$", self.story, re.M))
        starts = [start for _, ranges in self.found for start, _ in ranges]
        for line in lines if len(lines) > 1 else ():
            if self.evidence.is_dismissed(*line.span(1)):
                continue
            quoting = [rule for part in sentences(line[1]) for rule in self._quoting(part)]
            # Quoting a step is not enough, since a model can claim any sentence for any rule.
            about = not self.evidence.english or self._is_about(line[1], quoting)
            if not (quoting and about) and not any(line.start() <= s < line.end() for s in starts):
                yield (
                    f'"{line[0]}" maps to no rule. What should be checked? '
                    f"If nothing, add: Ignore “{line[1]}”."
                )

    def _is_reworded(self, use: Use, span: Range) -> bool:
        choice = use.variable is not None and use.variable.type in ("enum", "boolean")
        return choice and not stems(self.story[slice(*span)]) & stems(use.literal)

    def _is_about(self, step: str, rules: list[Guard]) -> bool:
        paraphrased = any(words in step for _, words in self.evidence.paraphrases)
        idle = re.search(r"\b(nothing|otherwise|anything)\b", step, re.IGNORECASE)
        return bool(paraphrased or idle or stems(step) & self._vocabulary(rules))

    def _needs_no_words(self, use: Use) -> bool:
        if isinstance(use.term, ast.Reference | ast.Aggregate):
            return True
        variable = use.variable
        if variable is None:
            return use.value in (0, 1) and use.op not in ("+", "-")
        written = use.value if isinstance(use.value, str) else use.literal
        if variable.default is not None and normalise(written) == normalise(variable.default):
            return use.op in ("=", "~=")
        # What the app shows after an action is its outcome, which a story need not spell out.
        after_action = any(name in self.schema.actions for name in _happened(use.rule))
        if (
            after_action
            and use.rule.objective.text == DONE
            and variable.type in ("boolean", "enum")
        ):
            return True
        words = [variable.name, variable.description, *(word for word, _ in variable.words)]
        if len(self.schema.predicates[variable.predicate].variables) <= 2:
            words.append(variable.predicate)
        if use.value is False and not allows_false(self.story):
            words = [word for word, meaning in variable.words if not meaning]
        return isinstance(use.value, bool) and bool(stems(" ".join(words)) & self.evidence.stems)

    def _longer_name(self, use: Use, ranges: list[Range]) -> str | None:
        """The whole name, if the rules have "Rowan" and the story only ever "Rowan Ellis"."""
        if not _is_text(use) or use.op not in ("=", "~="):
            return None
        whole = None
        known = self._vocabulary([use.rule]) | stems(self.schema.app)
        for start, end in ranges:
            after = _NEXT_NAME.match(self.story, end)
            if not (after and self.story[start].isupper()) or stems(after[1]) <= known:
                return None
            values = (m for m in self.evidence.mentions if m.kind != "quoted")
            if any(m.start == after.start(1) for m in values) or self._users(after.span(1)):
                return None
            if self.evidence.is_dismissed(*after.span(1)):
                return None
            whole = self.story[start : after.end()]
        return whole

    def _users(self, span: Range, quoted: bool = False) -> list[Use]:
        """The values that account for all of this stretch. An enum's may name it in part."""
        start, end = span[0] + quoted, span[1] - quoted
        if quoted:
            # American punctuation puts the sentence's stop inside the quotation marks.
            end = start + len(self.story[start:end].rstrip(" .,"))
        return [
            use
            for use, ranges in self.found
            for first, last in ranges
            if (first <= start and end <= last)
            or (quoted and use.variable and use.variable.values and start <= first < end)
        ]

    def _is_structure(self, mention: Mention) -> bool:
        """A button's name, a list's numbering, or a count of things that the rules spell out."""
        if mention.kind == "quoted":
            named = stems(mention.text)
            return bool(named) and named <= self._vocabulary(self.rules, descriptions=False)
        before, after = self.story[: mention.start], self.story[mention.end :]
        if mention.text.isdigit() and re.search(r"(\A|[.:!?’”]\s+|\n)\Z", before):
            return bool(re.match(r"[.)]\s", after))
        # Branches differ in a value too, but only steps are named by a later rule.
        later = {name for rule in self.rules for name in _happened(rule)} - set(self.schema.actions)
        listed: defaultdict[str, set[str]] = defaultdict(set)
        for use, _ in self.found:
            names = {use.rule.objective.text, use.rule.name.text if use.rule.name else ""}
            if use.variable and use.op in ("=", "~=") and (names & later or DONE in names):
                listed[use.variable.qualified].add(use.literal)
        sizes = {len(values) for values in listed.values()} - {1}
        if mention.ordinal:
            return any(n in range(size + 1) for n in mention.values("number") for size in sizes)
        return mention.kind == "number" and any(n in sizes for n in mention.values("number"))

    def _uses_in(self, rule: Guard) -> list[Use]:
        return [use for use, _ in self.found if use.rule is rule]

    def _quoting(self, sentence: str) -> list[Guard]:
        wanted = normalise(sentence)
        return [rule for rule, said in self.guards if wanted in normalise(said)]

    def _sentence_at(self, at: int) -> Range:
        start = end = 0
        for sentence in sentences(self.story):
            start = self.story.index(sentence, end)
            if at < (end := start + len(sentence)):
                break
        return start, end

    def _vocabulary(self, rules: list[Guard], descriptions: bool = True) -> set[str]:
        """The stems of the app's names that these rules use, and of their descriptions."""
        text = " ".join(printer.statement(rule) for rule in rules)
        names = set(re.findall(r"\w+", re.sub(r'"(?:[^"\\]|\\.)*"', "", text)))
        words = []
        for action in self.schema.actions.values():
            if action.name in names:
                words += [action.name, action.description * descriptions]
        for predicate in self.schema.predicates.values():
            if predicate.name in names:
                words += [predicate.name, predicate.description * descriptions]
                for variable in predicate.variables.values():
                    if variable.name in names:
                        words += [variable.name, variable.description * descriptions]
                        words += (word for word, _ in variable.words)
        return stems(" ".join(words))


def _is_text(use: Use) -> bool:
    return use.variable is not None and use.variable.type == "text"


def _happened(rule: Guard) -> list[str]:
    named = (each for each in rule.conditions if isinstance(each, ast.Happened))
    return [each.name.text for each in named if not each.negated]
