"""Holding rules against their story, both ways, with no model. What fails becomes a question."""

import re
from collections import defaultdict
from collections.abc import Iterator

from vsac.compiler.schema.model import DONE, Variable
from vsac.compiler.syntax import ast, printer
from vsac.encode.backend import Draft, Request
from vsac.encode.comparisons import can_compare, can_negate, is_negative, misreadings
from vsac.encode.evidence import Evidence, Range
from vsac.encode.mentions import Mention
from vsac.encode.uses import Guard, Use, guards, uses
from vsac.encode.wording import is_plain, sentences, stems
from vsac.runtime.python.text import normalise

_NEXT_NAME = re.compile(r" ([A-Z][a-z]+)\b")
_PROPER_NAME = re.compile(r"(?<=[a-z] )[A-Z][a-z]+(?: [A-Z][a-z]+)*\b")


def ground(request: Request, draft: Draft, program: ast.Program) -> list[str]:
    """The questions that these rules raise about this story."""
    grounding = _Grounding(request, draft, program)
    return [
        *grounding.invented_values(),
        *grounding.swapped_names(),
        *grounding.unused_mentions(),
        *grounding.unused_names(),
        *grounding.unused_parameters(),
        *grounding.unused_actions(),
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
            elif ranges and not self._is_compared(use):
                yield f"{said}, but the story makes no such comparison. Which is it?"
            elif whole := self._longer_name(use, ranges):
                yield f'{said}, but the story says "{whole}". Which is it?'

    def swapped_names(self) -> Iterator[str]:
        if self.evidence.english and sum(_is_text(use) for use, _ in self.found) > 1:
            from vsac.encode.swaps import swapped_names

            yield from swapped_names(self.story, self.schema, self.found)

    def unused_mentions(self) -> Iterator[str]:
        for mention in self.evidence.mentions:
            if self.evidence.is_dismissed(mention.start, mention.end):
                continue
            start, end = self._sentence_at(mention.start)
            before, after = self.story[start : mention.start], self.story[mention.end : end]
            if users := self._users((mention.start, mention.end), mention.kind == "quoted"):
                yield from misreadings(mention, before, after, users, self.schema.locale)
            elif mention.kind == "negation":
                sentence = self.story[start:end]
                rules = self._quoting(sentence) or self.rules
                if not any(is_negative(rule, self._uses_in(rule), after) for rule in rules):
                    yield f'No rule has the "{mention.text}" of "{sentence}" What must not be so?'
            elif not self._is_structure(mention) and f"“{mention.text}”" not in self.asked:
                yield f"The story says {mention.text}, which no rule uses. What is it for?"

    def unused_names(self) -> Iterator[str]:
        """A name, choice or flag in the story, for which the rules leave a variable open."""
        used = [use.variable for use, _ in self.found if use.variable]
        known = self._vocabulary(self.rules) | stems(f"{self.schema.app} {self.schema.description}")
        places: list[tuple[Range, str]] = []
        for predicate in dict.fromkeys(variable.predicate for variable in used):
            for variable in self.schema.predicates[predicate].variables.values():
                for start, end in self._hints(variable) if variable not in used else ():
                    if stems(words := self.story[start:end]) - known:
                        places.append(
                            ((start, end), f'"{words}", perhaps for {variable.qualified}')
                        )
        taken = [span for _, spans in self.found for span in spans]
        taken += ((mention.start, mention.end) for mention in self.evidence.mentions)
        for (start, end), named in dict(reversed(places)).items():
            free = all(end <= first or last <= start for first, last in taken)
            if free and not self.asked and not self.evidence.is_dismissed(start, end):
                yield f"The story says {named}, and no rule uses it. What is it for?"

    def unused_parameters(self) -> Iterator[str]:
        used = {use.term.name for use, _ in self.found if isinstance(use.term, ast.ParameterUse)}
        for parameter in self.request.parameters:
            places = self.evidence.find(f"<{parameter.name}>")
            if parameter.name not in used and not all(
                self.evidence.is_dismissed(*p) for p in places
            ):
                yield f"No rule uses <{parameter.name}>. What is it for?"

    def unused_actions(self) -> Iterator[str]:
        """Rules that only watch the screen, for a story that names something to do."""
        names = {rule.objective.text for rule in self.rules}
        names |= {
            c.name.text for r in self.rules for c in r.conditions if isinstance(c, ast.Happened)
        }
        if self.asked or names & set(self.schema.actions):
            return
        for action in self.schema.actions:
            spans = [
                w.span() for w in re.finditer(r"\w+", self.story) if stems(w[0]) & stems(action)
            ]
            free = [s for s in spans if not any(map(_is_text, self._users(s)))]
            free = [s for s in free if not self.evidence.is_dismissed(*s)]
            if free and stems(action) <= self.evidence.stems:
                yield f"The story speaks of {action}, which no rule permits. Should it happen?"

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

    def _is_compared(self, use: Use) -> bool:
        # "In March" is two bounds with no comparing word.
        spanned = use.op not in ("!=", "not in") and use.literal in dict(self.evidence.paraphrases)
        return spanned or not self.evidence.english or can_compare(self.story, use.op)

    def _hints(self, variable: Variable) -> list[Range]:
        if variable.values:
            return [span for value in variable.values for span in self.evidence.find(value)]
        # With no action to guard, most names in a story are the app's own pages and buttons.
        if not (self.evidence.english and self.schema.actions):
            return []
        if variable.type == "boolean":
            predicate = self.schema.predicates[variable.predicate]
            others = [
                f"{v.name} {v.description}" for v in predicate.variables.values() if v != variable
            ]
            own = {stem for stem in stems(variable.name) - stems(" ".join(others)) if len(stem) > 3}
            return [word.span() for word in re.finditer(r"\w+", self.story) if stems(word[0]) & own]
        names = _PROPER_NAME.finditer(self.story) if variable.type == "text" else ()
        return [name.span() for name in names if not _restarts(self.story, name.start())]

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
        objectives = {rule.name.text: rule.objective.text for rule in self.rules if rule.name}
        done = [objectives.get(name, name) for name in _happened(use.rule)]
        after_action = any(name in self.schema.actions for name in done)
        if (
            after_action
            and use.rule.objective.text == DONE
            and variable.type in ("boolean", "enum")
        ):
            return True
        if not isinstance(use.value, bool):
            return False
        words = stems(" ".join(word for word, meaning in variable.words if meaning == use.value))
        if use.value or can_negate(self.story):
            words |= self._own_words(variable)
        return bool(words & self.evidence.stems)

    def _own_words(self, flag: Variable) -> set[str]:
        """The stems that point to this flag, and not to its neighbours as well."""
        others = [v for v in self.schema.predicates[flag.predicate].variables.values() if v != flag]
        shared = [each.description for each in others]
        shared += (action.description for action in self.schema.actions.values())
        named = [flag.name, *(word for word, _ in flag.words), flag.predicate * (len(others) < 2)]
        return stems(" ".join(named)) | (stems(flag.description) - stems(" ".join(shared)))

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
            if _restarts(self.story, after.start(1)):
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


def _restarts(story: str, at: int) -> bool:
    """Whether this capital starts a sentence after a missing full stop: "to Bob Make it $5"."""
    words = re.match(r"([A-Z][a-z]+)(?:['’]\w+)? [a-z\d$]", story[at:])
    return words is not None and is_plain(words[1].lower())


def _is_text(use: Use) -> bool:
    return use.variable is not None and use.variable.type == "text"


def _happened(rule: Guard) -> list[str]:
    named = (each for each in rule.conditions if isinstance(each, ast.Happened))
    return [each.name.text for each in named if not each.negated]
