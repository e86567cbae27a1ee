"""Holding rules against their story, both ways, with no model. What fails becomes a question."""

import re
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

from vsac.encode.backend import Draft, Request
from vsac.encode.evidence import Evidence, Range
from vsac.encode.mentions import Mention
from vsac.encode.uses import Guard, Use, guards, uses
from vsac.encode.wording import sentences, stems
from vsac.runtime.python.text import normalise
from vsac.syntax import ast, printer

_BOUNDS = {
    "<=": r"at most|up to|no (?:more|later|higher) than|not (?:more|later) than",
    ">=": r"at least|no (?:less|fewer|earlier|lower) than|not (?:less|earlier) than",
    "<": r"under|below|before|(?:less|fewer|earlier|lower|cheaper|shorter) than",
    ">": r"above|after|(?:more|greater|later|higher|longer) than",
}
_OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_OR_EQUAL = {"<": "<=", ">": ">="}
_NAMES_A_BOUND = re.compile(r"max|min(?!ute)|limit|budget|begin|end|from|until|after|before", re.I)
_NEGATIVE_CHOICE = re.compile(r"\b(off|no|none|not|never|nothing|don'?t|un\w+|dis\w+)\b", re.I)


def ground(request: Request, draft: Draft, program: ast.Program) -> list[str]:
    """The questions that these rules raise about this story."""
    grounding = _Grounding(request, draft, program)
    return [
        *grounding.invented_values(),
        *grounding.unused_mentions(),
        *grounding.unused_parameters(),
        *grounding.unmapped_steps(),
    ]


class _Grounding:
    def __init__(self, request: Request, draft: Draft, program: ast.Program) -> None:
        self.request = request
        self.schema = request.schema
        self.evidence = Evidence(request, draft)
        self.story = self.evidence.story
        self.guards = guards(program)
        self.found = [(use, self.evidence.of(use)) for use in uses(program, self.schema)]

    def invented_values(self) -> Iterator[str]:
        for use, ranges in self.found:
            subject = use.variable.qualified if use.variable else "a value"
            said = (
                f"times {use.literal}" if use.op == "times" else f"{subject} {use.op} {use.literal}"
            )
            if not ranges and not self._needs_no_words(use):
                yield f"The rules have {said}, which the story does not say. What should it be?"
            elif whole := self._longer_name(use, ranges):
                yield f'The rules have {said}, but the story says "{whole}". Which is it?'

    def unused_mentions(self) -> Iterator[str]:
        for mention in self.evidence.mentions:
            users = self._users((mention.start, mention.end), mention.kind == "quoted")
            if mention.kind == "negation":
                if not users and not self._negates(mention):
                    sentence = self._sentence_at(mention.start)
                    yield f'No rule has the "{mention.text}" of "{sentence}". What must not be so?'
            elif users:
                yield from self._misread(mention, users)
            elif not self._is_structure(mention):
                yield f"The story says {mention.text}, which no rule uses. What is it for?"

    def unused_parameters(self) -> Iterator[str]:
        used = {use.term.name for use, _ in self.found if isinstance(use.term, ast.ParameterUse)}
        for parameter in self.request.parameters:
            if parameter.name not in used:
                yield f"No rule uses <{parameter.name}>. What is it for?"

    def unmapped_steps(self) -> Iterator[str]:
        """In a story of several lines, each line is a step or a criterion."""
        lines = list(re.finditer(r".+", self.story))
        for line in lines if len(lines) > 1 else ():
            inside = any(
                line.start() <= s < line.end() for _, spans in self.found for s, _ in spans
            )
            quoting = [rule for part in sentences(line[0]) for rule in self._quoting(part)]
            # Quoting a step is not enough, since a model can claim any sentence for any rule.
            about = not self.evidence.english or stems(line[0]) & self._vocabulary(quoting)
            if not inside and not (quoting and about):
                yield f'"{line[0]}" maps to no rule. What should be checked for it?'

    def _needs_no_words(self, use: Use) -> bool:
        if isinstance(use.term, ast.Reference | ast.Aggregate):
            return True
        variable = use.variable
        if variable is None:
            return use.value in (0, 1) and use.op != "+"
        if variable.default is not None and use.op in ("=", "~="):
            written = use.value if isinstance(use.value, str) else use.literal
            if normalise(written) == normalise(variable.default):
                return True
        # What the app shows after an action is its outcome, which a story need not spell out.
        outcome = any(
            isinstance(each, ast.Happened) and not each.negated and each.name.text in self.schema.actions
            for each in use.rule.conditions
        )  # fmt: skip
        if outcome and variable.type in ("boolean", "enum") and use.rule.objective.text == "Done":
            return True
        if variable.type != "boolean":
            return False
        words = [variable.name, variable.description, *(word for word, _ in variable.words)]
        if use.value is not None and len(self._variables_of(use)) > 1:
            words.append(variable.predicate)
        return use.value is not None and bool(stems(" ".join(words)) & self.evidence.stems)

    def _variables_of(self, use: Use) -> set[str]:
        """The variables of the same predicate that the rule constrains."""
        return {
            other.variable.name
            for other, _ in self.found
            if other.rule is use.rule and other.variable and use.variable
            if other.variable.predicate == use.variable.predicate
        }

    def _longer_name(self, use: Use, ranges: list[Range]) -> str | None:
        """The whole name, if the rules have "Rowan" and the story only ever "Rowan Ellis"."""
        if not (use.variable and use.variable.type == "text" and use.op in ("=", "~=")):
            return None
        whole = None
        known = self._vocabulary([use.rule]) | stems(self.schema.app)
        for start, end in ranges:
            after = re.compile(r" ([A-Z][a-z]+)\b").match(self.story, end)
            if not (after and self.story[start].isupper()) or stems(after[1]) <= known:
                return None
            if self._users(after.span(1)) or self._in_mention(after.start(1)):
                return None
            whole = self.story[start : after.end()]
        return whole

    def _in_mention(self, at: int) -> bool:
        return any(m.start <= at < m.end and m.kind != "quoted" for m in self.evidence.mentions)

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

    def _misread(self, mention: Mention, users: list[Use]) -> Iterator[str]:
        """A value that is used, but in another currency or with another comparison."""
        typed = [use for use in users if use.variable and not isinstance(use.value, str)]
        currencies = {use.variable.currency for use in typed if use.variable} - {""}
        # Many currencies are written as dollars.
        dollars = mention.currency == "USD" and any(code.endswith("D") for code in currencies)
        if mention.currency and currencies and mention.currency not in currencies and not dollars:
            yield f"The story says {mention.text}, but the app counts in {min(currencies)}. How much?"
        before = self.story[: mention.start]
        for op, words in _BOUNDS.items():
            if cue := re.search(rf"\b({words})\s+\Z", before, re.IGNORECASE):
                if typed and not any(self._keeps_bound(use, op, mention) for use in typed):
                    has = f"{typed[0].op} {typed[0].literal}"
                    yield f'The story says "{cue[1]} {mention.text}", but the rules have {has}. Which?'
                return

    def _keeps_bound(self, use: Use, op: str, mention: Mention) -> bool:
        if use.op == "=":
            return bool(use.variable and _NAMES_A_BOUND.search(use.variable.name))
        sentence = self._sentence_at(mention.start)
        if re.search(r"\b(on|at|equal to) or\b|\bor equal\b", sentence, re.IGNORECASE):
            op = _OR_EQUAL.get(op, op)
        negated = any(m.kind == "negation" and m.text in sentence for m in self.evidence.mentions)
        turned = negated or isinstance(use.rule, ast.Never) or "nothing" in sentence
        return use.op == op or (turned and use.op == _OPPOSITE[op])

    def _negates(self, mention: Mention) -> bool:
        """Whether a rule for the negation's sentence has any negative form."""
        rules = self._quoting(self._sentence_at(mention.start)) or [r for r, _ in self.guards]
        following = " ".join(self.story[mention.end :].split()[:6])
        bounded = re.search(rf"\b({'|'.join(_BOUNDS.values())}|over|exceed\w*)\b", following)
        for rule in rules:
            if isinstance(rule, ast.Never) or any(
                isinstance(each, ast.Absent) or (isinstance(each, ast.Happened) and each.negated)
                for each in rule.conditions
            ):
                return True
        return any(
            use.op in ("!=", "not in")
            or use.value in (False, "")
            or (use.op in _OPPOSITE and bool(bounded or use.rule.objective.text == "Done"))
            or bool(use.variable and use.variable.values and _NEGATIVE_CHOICE.search(use.literal))
            for use, _ in self.found
            if any(use.rule is rule for rule in rules)
        )

    def _is_structure(self, mention: Mention) -> bool:
        """A button's name, a list's numbering, or a count of things that the rules spell out."""
        if mention.kind == "quoted":
            rules = [rule for rule, _ in self.guards]
            named = stems(mention.text)
            return bool(named) and named <= self._vocabulary(rules, descriptions=False)
        before, after = self.story[: mention.start], self.story[mention.end :]
        if mention.text.isdigit() and re.search(r"(\A|[.:!?’”]\s+|\n)\Z", before):
            return bool(re.match(r"[.)]\s", after))
        listed: defaultdict[object, set[object]] = defaultdict(set)
        for use, _ in self.found:
            if use.variable and use.op in ("=", "~="):
                listed[use.variable.qualified].add(use.literal)
        sizes = {len(values) for name, values in listed.items() if len(values) > 1}
        if len({rule.objective.text for rule, _ in self.guards}) < len(self.guards):
            # Branches differ in a value too, but only steps are named by a later rule.
            conditions = [each for rule, _ in self.guards for each in rule.conditions]
            names = {each.name.text for each in conditions if isinstance(each, ast.Happened)}
            if not any(rule.name and rule.name.text in names for rule, _ in self.guards):
                sizes = set()
        counts = [value for value in mention.values("number") if isinstance(value, Decimal)]
        if mention.ordinal:
            return any(count <= size for count in counts for size in sizes)
        return mention.kind == "number" and any(count in sizes for count in counts)

    def _quoting(self, sentence: str) -> list[Guard]:
        wanted = normalise(sentence)
        return [rule for rule, said in self.guards if wanted in normalise(said)]

    def _sentence_at(self, at: int) -> str:
        end = 0
        for sentence in sentences(self.story):
            end = self.story.index(sentence, end) + len(sentence)
            if at < end:
                return sentence
        return self.story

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
