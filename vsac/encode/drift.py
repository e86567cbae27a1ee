"""Whether rules that were edited still have the values of the story that they record. No model."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta

from vsac.compiler.check import Checked
from vsac.diagnostics import Diagnostic, Source, Span
from vsac.encode.backend import Request
from vsac.encode.embedded import is_english
from vsac.encode.embedded.bindings import bind
from vsac.encode.embedded.candidates import Candidate, value_candidates
from vsac.encode.embedded.catalog import Catalog
from vsac.encode.embedded.choices import choice_candidates
from vsac.encode.embedded.clauses import Clause, read_statements
from vsac.encode.embedded.comparisons import read_comparisons, read_ranges
from vsac.encode.embedded.drafted import plain_values
from vsac.encode.embedded.logic import OPPOSITE, Constraint, Rule, constraints_in, quoted
from vsac.encode.embedded.parsing import read_rules
from vsac.encode.embedded.tokens import containing, read_sentences, value_kind
from vsac.encode.wording import CORRECTION, requirement
from vsac.project.stories import Record
from vsac.runtime.python.verdicts import MASK

_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')


def drift(checked: Checked, record: Record) -> Iterator[Diagnostic]:
    """An error for each value that differs, unless the record accepts that very difference."""
    catalog = Catalog(checked.schema)
    rules = read_rules(record.rules, catalog).rules
    story = _Story.of(record, catalog, rules)
    for rule, label, problem in _differences(story, rules, record.edited):
        if label not in record.answers:
            span = checked.by_name[rule.name].span if rule.name in checked.by_name else None
            message = f"{problem}; mend the rules or the story, or add `# accepted: {label}`"
            message += " under the `# story:` lines"
            yield Diagnostic("drift", message, span or Span(Source(checked.source.name, "")))


@dataclass
class _Story:
    """What a story says, on any day that it may have been read on."""

    text: str
    is_english: bool
    values: list[Candidate]
    settled: list[Constraint]

    @staticmethod
    def of(record: Record, catalog: Catalog, rules: list[Rule]) -> _Story:
        dates = [c.value for r in rules for c in constraints_in(r.facts) if c.slot.type == "date"]
        days = [
            date.fromisoformat(each) for each in re.findall(r"\d{4}-\d\d-\d\d", " ".join(dates))
        ]
        days += [date.today() + timedelta(n) for n in range(7 if dates else 1)]
        text = requirement("\n\n".join([record.story, *record.remarks]), days[0], catalog.schema)
        story = _Story(text, True, [], [])
        for day in days:
            request = Request(text, catalog.schema, day, answers=record.answers)
            bindings, sentences = (
                bind(request, catalog),
                read_sentences(text, day, catalog.vocabulary),
            )
            story.settled = constraints_in(f for _, _, each in bindings.spans for f in each.facts)
            story.settled += bindings.values.values()
            for sentence in sentences:
                bindings.apply(sentence)
            story.is_english = is_english(sentences, catalog)
            for statement in read_statements(sentences, catalog.sees_availability):
                for clause in (*statement.condition, *statement.body):
                    story.values += _values(clause, catalog, request)
        return story


def _values(clause: Clause, catalog: Catalog, request: Request) -> list[Candidate]:
    found = [
        each for each in value_candidates(clause, catalog.slots, request) if each.kind != "bound"
    ]
    found += choice_candidates(clause, catalog.slots, catalog)
    found.sort(key=lambda each: each.tokens[0].start)
    options = [dict(each.options) for each in found]
    read_comparisons(found)
    read_ranges(found)
    return [replace(each, options=own) for each, own in zip(found, options, strict=True)]


def _differences(story: _Story, rules: list[Rule], edited: bool) -> Iterator[tuple[Rule, str, str]]:
    said = [(rule, each) for rule in rules for each in constraints_in(rule.facts)]
    figures = {v for rule in rules for f in _FIGURE.findall(str(rule)) for v in plain_values(f)}
    unused = [
        each for each in story.values if _is_unused(each, story, [c for _, c in said], figures)
    ]
    for rule, fact in said:
        shown = replace(fact, value=MASK) if fact.slot.variable.secret else fact
        for value in _literals(fact):
            if any(
                each.slot is fact.slot and value in plain_values(each.value)
                for each in story.settled
            ):
                problem = _answer_differs(fact, value, story)
            else:
                problem = _value_differs(fact, value, rule, story, unused, edited)
            if problem:
                yield rule, str(shown), f"{rule.name} has {shown}, but the story {problem}"
                unused = [each for each in unused if fact.slot not in each.options]
                break
    for each in unused if edited and story.is_english else ():
        words = each.tokens[0].text
        is_plain = value_kind(each.tokens[0]) in ("money", "date", "time", "duration")
        if each.kind == "value" and (is_plain or not any(s.variable.secret for s in each.options)):
            yield rules[0], f"without {words}", f"the story says {words}, and no rule has it"


def _literals(fact: Constraint) -> list[str]:
    """Its values, unless they come from the screen or from a parameter."""
    is_computed = re.search(r"[$(]|[^\W\d]\.", _STRING.sub("", fact.value))
    return [] if is_computed else plain_values(fact.value)


def _gives(candidate: Candidate, fact: Constraint, value: str) -> bool:
    option, mention = candidate.options.get(fact.slot), candidate.tokens[0].mention
    literals = [
        *(option.literals if option else ()),
        *(r.literal for r in (mention.readings if mention else ())),
    ]
    return any(value in plain_values(each) for each in literals)


def _is_unused(each: Candidate, story: _Story, facts: list[Constraint], figures: set[str]) -> bool:
    """Whether no reading of these words, on any day, is in the rules."""
    token = each.tokens[0]
    readings = [other for other in story.values if other.tokens[0].start == token.start]
    if any(
        _gives(one, fact, v) for one in readings for fact in facts for v in plain_values(fact.value)
    ):
        return False
    if any(token.text.strip("\"“”'").lower() in fact.value.lower() for fact in facts):
        return False
    if re.search(rf"(?i)\b(?:{CORRECTION})\b", story.text[token.end :]) or not each.options:
        return False
    numbers = token.mention.values("number") if token.mention else []
    return each is readings[0] and not any(figures & {*plain_values(quoted(n))} for n in numbers)


def _answer_differs(fact: Constraint, value: str, story: _Story) -> str:
    ops = {each.op for each in story.settled if each.slot is fact.slot}
    is_same = fact.op in ops or OPPOSITE.get(fact.op) in ops or fact.op == "~="
    return "" if is_same else f"was taken to mean {min(ops)}"


def _value_differs(
    fact: Constraint, value: str, rule: Rule, story: _Story, unused: list[Candidate], edited: bool
) -> str:
    variable = fact.slot.variable
    sources = [each for each in story.values if _gives(each, fact, value)]
    if sources:
        return _comparison_differs(fact, rule, sources, story) if story.is_english else ""
    default = variable.default or ""
    if value in (*plain_values(default), *plain_values(quoted(default))):
        return ""
    if variable.type == "text":
        names = {
            value,
            *(
                v
                for group in variable.aliases
                for v in plain_values(quoted(group))
                if value in plain_values(quoted(group))
            ),
        }
        is_said = any(each[1:-1] in plain_values(quoted(story.text))[0] for each in names)
        return "does not say that" if edited and not is_said else ""
    rivals = [each for each in unused if fact.slot in each.options]
    if not story.is_english:
        digits = {re.sub(r"\D", "", each).rstrip("0") for each in _FIGURE.findall(story.text)}
        is_said = variable.type != "number" or re.sub(r"\D", "", value).rstrip("0") in digits
        return "does not have that figure" if edited and not is_said else ""
    if rivals and (variable.type not in ("boolean", "enum") or not rule.untouched):
        return "says otherwise" if variable.secret else f"says {rivals[0].text}"
    settled = [each for each in story.settled if each.slot is fact.slot]
    return "was taken to mean another value" if settled and variable.type != "boolean" else ""


def _comparison_differs(
    fact: Constraint, rule: Rule, sources: list[Candidate], story: _Story
) -> str:
    op = {"in": "=", "~=": "=", "not in": "!=", "contains": "="}.get(fact.op, fact.op)
    ops = {"=" if each.op == "contains" else each.op for each in sources}
    # The other side of a condition, and a ban, are written the other way round.
    turns = re.search(
        r"(?i)\b(unless|otherwise|else|instead|never|not|nothing|\w+n['’]t)\b", story.text
    )
    may_turn = (
        rule.forbids or rule.untouched or (turns and any(_may_turn(each) for each in sources))
    )
    if op in ops or (may_turn and OPPOSITE.get(op) in ops) or fact.slot.type in ("boolean", "set"):
        return ""
    words = " ".join(token.text for token in sources[0].place.run)
    return f"says {MASK if fact.slot.variable.secret else words}"


def _may_turn(source: Candidate) -> bool:
    unread = [token for token in source.before if token not in source.cues]
    return source.clause.mood.name == "IF" or bool(containing(unread, "not|never"))
