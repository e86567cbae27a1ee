"""Whether edited rules still have the values of the story that they record. It needs no model."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from vsac.compiler.check import Checked
from vsac.diagnostics import Diagnostic
from vsac.encode.embedded import is_english
from vsac.encode.embedded.bindings import bind
from vsac.encode.embedded.candidates import Candidate, value_candidates
from vsac.encode.embedded.catalog import Catalog
from vsac.encode.embedded.choices import choice_candidates
from vsac.encode.embedded.clauses import Mood, read_statements
from vsac.encode.embedded.comparisons import read_comparisons, read_ranges
from vsac.encode.embedded.logic import OPPOSITE, PLAIN, Constraint, Rule, plain_values, quoted
from vsac.encode.embedded.parsing import read_rules
from vsac.encode.embedded.tokens import containing, read_sentences, spelled
from vsac.encode.request import Request
from vsac.encode.wording import CORRECTION, requirement
from vsac.project.stories import Record
from vsac.runtime.python.verdicts import MASK

_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")
_PLAIN = {**PLAIN, "contains": "="}


def drift(checked: Checked, record: Record) -> Iterator[Diagnostic]:
    """An error for each value that differs, unless the record accepts that very difference."""
    catalog = Catalog(checked.schema)
    rules = read_rules(record.rules, catalog).rules
    for rule, label, problem in _Story(record, catalog, rules).differences():
        if label not in record.answers:
            remedy = f"mend one of them, or add `# accepted: {label}` under the `# story:` lines"
            span = checked.by_name.get(rule.name, checked.rules[0]).span
            yield Diagnostic("drift", f"{problem}; {remedy}", span)


class _Story:
    """What a story says, on any day that it may have been read on."""

    def __init__(self, record: Record, catalog: Catalog, rules: list[Rule]) -> None:
        self.said = [(rule, each) for rule in rules for f in rule.facts for each in f.constraints]
        self.rules, self.edited = rules, record.edited
        dates = " ".join(each.value for _, each in self.said if each.slot.type == "date")
        days = [*map(date.fromisoformat, re.findall(r"\d{4}-\d\d-\d\d", dates))]
        days += [date.today() + timedelta(n) for n in range(7 if dates else 1)]
        story = "\n\n".join([record.story, *record.remarks])
        self.text = requirement(story, days[0], catalog.schema)
        self.values: list[Candidate] = []
        self.settled: list[Constraint] = []
        for day in days:
            self._read(Request(self.text, catalog.schema, day, answers=record.answers), catalog)

    def _read(self, request: Request, catalog: Catalog) -> None:
        bindings = bind(request, catalog)
        self.settled += (c for *_, one in bindings.spans for f in one.facts for c in f.constraints)
        self.settled += bindings.values.values()
        sentences = read_sentences(self.text, request.today, catalog)
        for sentence in sentences:
            bindings.apply(sentence)
        self.is_english = is_english(sentences, catalog)
        statements = read_statements(sentences, catalog.has_role("available"))
        for clause in (c for each in statements for c in (*each.condition, *each.body)):
            found = value_candidates(clause, catalog.slots, request)
            found += choice_candidates(clause, catalog.slots, catalog)
            found = sorted((f for f in found if f.kind != "bound"), key=lambda f: f.tokens[0].start)
            read_comparisons(found)
            read_ranges(found)
            self.values += found

    def differences(self) -> Iterator[tuple[Rule, str, str]]:
        unused = list(filter(self._is_unused, self.values))
        for rule, fact in self.said:
            # A value from the screen or from a parameter is not the story's to give.
            is_computed = re.search(r"[$(]|[^\W\d]\.", re.sub(r'"(\\.|[^"])*"', "", fact.value))
            values = [] if is_computed else plain_values(fact.value)
            problems = (self._differs(rule, fact, value, unused) for value in values)
            if problem := next(filter(None, problems), ""):
                hidden = replace(fact, value=MASK), "differs"
                shown, problem = hidden if fact.slot.variable.secret else (fact, problem)
                yield rule, str(shown), f"{rule.name} has {shown}, but the story {problem}"
                unused = [each for each in unused if fact.slot not in each.options]
        for each in [c for c in unused if c.kind == "value" and self.edited and self.is_english]:
            is_plain = each.tokens[0].kind in ("money", "date", "time", "duration")
            if is_plain or not any(slot.variable.secret for slot in each.options):
                yield self.rules[0], f"without {each.text}", f"no rule has the story's {each.text}"

    def _is_unused(self, value: Candidate) -> bool:
        """Whether no reading of these words, on any day, is in the rules."""
        token, written = value.tokens[0], " ".join(map(str, self.rules)).lower()
        readings = [other for other in self.values if other.tokens[0].start == token.start]
        given = [(f, v) for _, f in self.said for v in plain_values(f.value)]
        if any(_gives(one, *each) for one in readings for each in given) or not value.options:
            return False
        numbers = {quoted(each) for each in token.mention.values("number")} if token.mention else ()
        figures = {v for each in _FIGURE.findall(written) for v in plain_values(each)}
        is_inside = any(figures.issuperset(plain_values(each)) for each in numbers)
        is_inside |= value.kind == "value" and not numbers and value.text.lower() in written
        is_corrected = re.search(rf"(?i)\b(?:{CORRECTION})\b", self.text[token.end :])
        return value is readings[0] and not (is_inside or is_corrected)

    def _differs(self, rule: Rule, fact: Constraint, value: str, unused: list[Candidate]) -> str:
        variable, op = fact.slot.variable, _PLAIN.get(fact.op, fact.op)
        settled = [each for each in self.settled if each.slot is fact.slot]
        if same := [each for each in settled if value in plain_values(each.value)]:
            ops = {_PLAIN.get(each.op, each.op) for each in same}
            turned = (rule.forbids or rule.untouched) and OPPOSITE.get(op) in ops
            return "" if op in ops or turned else f"was taken to mean {same[0]}"
        if sources := [each for each in self.values if _gives(each, fact, value)]:
            is_free = not self.is_english or variable.type in ("boolean", "set")
            is_kept = is_free or any(_keeps(each, op, rule, self.text) for each in sources)
            return "" if is_kept else f"says {spelled(sources[0].place.run)}"
        if replace(fact, value=value).is_default:
            return ""
        if variable.type == "text":
            groups = (plain_values(quoted(each)) for each in variable.aliases)
            names = sum((each for each in groups if value in each), [value])
            is_said = any(name[1:-1] in plain_values(quoted(self.text))[0] for name in names)
            return "does not say that" * (self.edited and not is_said)
        if not self.is_english:
            digits = {re.sub(r"\D", "", each) for each in _FIGURE.findall(self.text)}
            digits |= {each.rstrip("0") for each in digits}
            is_new = variable.type == "number" and value.replace(".", "") not in digits
            return "has no such figure" * (self.edited and is_new)
        rivals = [each for each in unused if fact.slot in each.options]
        if rivals and not (variable.type in ("boolean", "enum") and rule.untouched):
            return f"says {rivals[0].text}"
        return f"was taken to mean {settled[0]}" if settled and not rule.untouched else ""


def _gives(source: Candidate, fact: Constraint, value: str) -> bool:
    option, mention = source.options.get(fact.slot), source.tokens[0].mention
    literals = [each.literal for each in mention.readings] if mention else []
    literals += option.literals if option else []
    return any(value in plain_values(each) for each in literals)


def _keeps(source: Candidate, op: str, rule: Rule, story: str) -> bool:
    """The other side of a condition, and a ban, have the story's comparison turned round."""
    own = _PLAIN.get(source.op, source.op)
    unread = [token for token in source.before if token not in source.cues]
    branches = re.search(r"(?i)\b(unless|otherwise|else|instead|never|not|nothing|\w+n.t)\b", story)
    turns = (source.clause.mood is Mood.IF and branches) or containing(unread, "not|never")
    return op == own or bool(OPPOSITE.get(op) == own and (rule.forbids or rule.untouched or turns))
