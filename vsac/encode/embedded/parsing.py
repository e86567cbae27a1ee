"""From rule text to the encoder's own rules: a draft, or what an answer or a phrase means."""

import re
from collections import Counter
from dataclasses import replace

from vsac.compiler.check import Checked, check
from vsac.compiler.schema.model import DONE, Schema
from vsac.compiler.syntax import ast, parse, printer
from vsac.diagnostics import Diagnostic, InputError, Source
from vsac.encode.embedded import logic
from vsac.encode.embedded.catalog import Catalog
from vsac.encode.embedded.logic import Constraint, Count, Fact, Meaning, Rule, Rulebook
from vsac.encode.questions import NOTHING

# In a meaning, `Before.Account.balance` is the value when the step before was taken.
BEFORE = "Before"
_UNREADABLE = re.compile(r"syntax|bad-|wrong-|unknown-(?!name|parameter)|not-a-list|is-a-list")


def diagnose(rules: str, schema: Schema) -> tuple[Checked | None, list[Diagnostic]]:
    """The checked rules, if they have no error, and all that stands in their way."""
    try:
        checked = check(Source("rules", rules), schema)
    except InputError as error:
        return None, [each for each in error.diagnostics if each.severity == "error"]
    return checked, [each for each in checked.warnings if each.code == "milestone-name"]


def unreadable(rules: str, catalog: Catalog) -> list[Diagnostic]:
    """The errors after which rules cannot even be compared with a story."""
    return [each for each in diagnose(rules, catalog.schema)[1] if _UNREADABLE.match(each.code)]


def read_rules(text: str, catalog: Catalog) -> Rulebook:
    """The rules of a text that has no `unreadable` part."""
    book = Rulebook()
    for entry in parse(Source("rules", text))[0].entries:
        node = entry.statement
        if not isinstance(node, ast.Rule | ast.Never):
            book.preamble.append(printer.statement(node))
            continue
        name = node.name.text if node.name else f"R{len(book.rules) + 1}"
        rule = Rule(name, node.objective.text, [], forbids=isinstance(node, ast.Never))
        rule.sentences = [entry.sentence] if entry.sentence else []
        rows: Counter[str] = Counter()
        for condition in node.conditions:
            if isinstance(condition, ast.Happened):
                (rule.untouched if condition.negated else rule.happened).append(condition.name.text)
            else:
                rule.facts += _facts(condition, catalog, rows)
        if isinstance(node, ast.Rule):
            rule.times = printer.term(node.times) if node.times else "1"
            rule.distinct = printer.term(node.distinct) if node.distinct else ""
        book.rules.append(rule)
    return book


def _facts(condition: ast.Condition, catalog: Catalog, rows: Counter[str]) -> list[Fact]:
    match condition:
        case ast.Match(predicate, constraints) if constraints:
            row = rows[predicate.text]
            rows[predicate.text] += 1
            found = _constraints(condition, catalog)
            return [replace(each, row=row * each.slot.in_list) for each in found]
        case ast.Absent(match):
            return [Count(match.predicate.text, _constraints(match, catalog), "=", "0")]
        case ast.Comparison(ast.Aggregate("count", match), op, right):
            where = _constraints(match, catalog)
            return [Count(match.predicate.text, where, op, printer.term(right))]
    return [logic.Other(printer.condition(condition))]


def _constraints(match: ast.Match, catalog: Catalog) -> tuple[Constraint, ...]:
    slots = {s.variable.name: s for s in catalog.slots if s.predicate.name == match.predicate.text}
    parts = match.constraints
    return tuple(Constraint(slots[c.variable.text], c.op, printer.term(c.value)) for c in parts)


def read_meaning(meaning: str, catalog: Catalog) -> Meaning:
    """A meaning is an action, conditions, or one rule. Anything else raises InputError."""
    if meaning == NOTHING:
        return Meaning()
    is_rule = re.search(r"->|→|^\s*never\s", re.sub(r'"(?:[^"\\]|\\.)*"', "", meaning))
    text = meaning if is_rule else f"{meaning} -> {DONE}"
    if meaning.strip() in catalog.schema.actions:
        text = f"true -> {printer.name(meaning.strip())}"
    if problems := unreadable(text, catalog):
        raise InputError(problems[0].message)
    rules = read_rules(text, catalog).rules
    if len(rules) != 1 or rules[0].happened or rules[0].untouched or rules[0].distinct:
        raise InputError("give an action, conditions on what the app shows, or both in one rule")
    [rule] = rules
    deed = next((each for each in catalog.deeds if each.name == rule.objective), None)
    if not deed and rule.objective != DONE:
        raise InputError(f"the app has no action {rule.objective}")
    if not rule.times.isdigit():
        raise InputError("`times` needs a whole number")
    facts = [with_rule_named(fact, BEFORE, logic.FIRED) for fact in rule.facts]
    is_check = text == meaning and rule.objective == DONE
    later = [replace(f, afterwards=is_check or logic.FIRED in f.value) for f in facts]
    return Meaning(tuple(later), deed, rule.forbids, int(rule.times))


def with_rule_named(fact: Fact, old: str, new: str) -> Fact:
    """The fact, with the values that it remembers of one rule taken from another."""
    pattern = rf'("(?:[^"\\]|\\.)*")|(?<![\w.]){re.escape(old)}(?=\.[^.\s]+\.)'
    return replace(fact, value=re.sub(pattern, lambda found: found[1] or new, fact.value))
