"""Checked rules in plain English, with no model."""

import re

from vsac.compiler.check import model
from vsac.compiler.schema import Variable
from vsac.compiler.syntax.printer import literal
from vsac.compiler.syntax.statements import DIRECTIONS
from vsac.runtime.python.verdicts import MASK

_RELATIONS = {
    "=": "is",
    "!=": "is not",
    "<": "is less than",
    "<=": "is at most",
    ">": "is more than",
    ">=": "is at least",
    "~=": "is like",
    "contains": "contains",
    "in": "is one of",
    "not in": "is none of",
}
_IN_TIME = {"<": "is before", "<=": "is no later than", ">": "is after", ">=": "is no earlier than"}
_BY_TYPE = {
    "date": _IN_TIME,
    "time": _IN_TIME,
    "set": {
        "=": "is exactly",
        "contains": "includes",
        "in": "has some of, and only,",
        "not in": "has none of",
    },
}
_WEEKDAYS = {
    "this": "the first {} from today on",
    "next": "the first {} after today",
    "last": "the last {} before today",
}
_FUNCTIONS = {"min": "lowest", "max": "highest", "sum": "total"}
_SIGNS = {"+": "plus", "-": "minus", "*": "times"}
_ROUNDINGS = {
    "round": "half up",
    "round_even": "half to even",
    "round_up": "up",
    "round_down": "down",
}


def explain(checked: model.Checked) -> dict[str, str]:
    """One sentence for each rule, by its name. Secret values are masked."""
    return {rule.name: _rule(checked, rule) for rule in (*checked.rules, *checked.nevers)}


def _rule(checked: model.Checked, rule: model.Rule) -> str:
    conditions = "; and ".join(_condition(checked, each) for each in rule.conditions)
    when = f" when {conditions}" if conditions else ""
    if rule.kind == "done":
        return f"The story is done{when}."
    if rule.kind == "milestone":
        return f"{rule.objective} is reached{when}."
    action = checked.schema.actions.get(rule.objective)
    purpose = action.description.strip().rstrip(".") if action else ""
    subject = f"{rule.objective} ({purpose})" if purpose else rule.objective
    if rule.kind == "never":
        doubt = ", or while that cannot be ruled out" if when else ""
        return f"{subject} is never allowed{when}{doubt}."
    times = "once" if rule.times == 1 else f"{rule.times} times"
    if rule.distinct:
        times += f", each with a different {_variable(rule.distinct)}"
    verb = "is to be made" if action and action.reversible else "is allowed"
    return f"{subject} {verb} {times}{',' if when else ''}{when}."


def _condition(checked: model.Checked, condition: model.Condition) -> str:
    match condition:
        case model.Happened(kind="milestone"):
            return f"{condition.name} has been reached"
        case model.Happened():
            state = "been used up" if condition.kind == "rule" else "happened"
            return f"{condition.name} has {'not ' * condition.negated}{state}"
        case model.Absent():
            return f"the whole list has no {_rows(condition.rows)}"
        case model.Comparison(left=model.Aggregate(order, rows, by)) if by and order in DIRECTIONS:
            return f"every {_rows(rows)} stands in {order} order of {_words(by.name)}"
        case model.Comparison():
            variable = condition.left.variable
            relation = _relation(variable.type if variable else "number", condition.op)
            right = MASK if variable and variable.secret else _term(condition.right)
            return f"{_term(condition.left)} {relation} {right}"
        case model.Match():
            name = _words(condition.predicate)
            if checked.schema.predicates[condition.predicate].key and not (
                condition.tapped and condition.constraints
            ):
                return f"there is {'an' if name[0] in 'aeiou' else 'a'} {_rows(condition)}"
            return f"the {'tapped ' * condition.tapped}{name}'s {_constraints(condition)}"


def _rows(match: model.Match) -> str:
    return _words(match.predicate) + (f" whose {_constraints(match)}" if match.constraints else "")


def _constraints(match: model.Match) -> str:
    *first, last = [
        f"{_words(each.variable.name)} {_relation(each.variable.type, each.op)} "
        + (MASK if each.variable.secret else _term(each.value))
        for each in match.constraints
    ]
    return f"{', '.join(first)} and {last}" if first else last


def _relation(kind: str, op: str) -> str:
    return _BY_TYPE.get(kind, {}).get(op) or _RELATIONS[op]


def _term(term: model.Term) -> str:
    match term:
        case model.Constant():
            return literal(term.value)
        case model.Today(weekday=weekday) if weekday:
            return _weekday(term)
        case model.Today():
            named = {0: "today", 1: "tomorrow", -1: "yesterday"}.get(term.days)
            return named or f"{abs(term.days)} days {'from today' if term.days > 0 else 'ago'}"
        case model.Given():
            return f"the given {_words(term.name)}"
        case model.Current():
            return f"the {_variable(term.variable)}"
        case model.Remembered():
            return f"the {_variable(term.variable)} as it was at {term.rule}"
        case model.Choices():
            return f"[{', '.join(map(_term, term.items))}]"
        case model.Arithmetic():
            left = _factor(term.left) if term.op == "*" else _term(term.left)
            return f"{left} {_SIGNS[term.op]} {_factor(term.right)}"
        case model.Rounded():
            whole = _term(term.left)
            if term.right != model.Constant(1):
                whole = f"{_factor(term.left)} divided by {_factor(term.right)}"
            return f"({whole}, rounded {_ROUNDINGS[term.rounding]} to {term.places} places)"
        case model.Aggregate():
            if term.variable is None:
                return f"the count of every {_rows(term.rows)}"
            measure = f"{_FUNCTIONS[term.function]} {_words(term.variable.name)}"
            return f"the {measure} over every {_rows(term.rows)}"


def _factor(term: model.Term) -> str:
    return f"({_term(term)})" if isinstance(term, model.Arithmetic) else _term(term)


def _weekday(term: model.Today) -> str:
    """People disagree on which day "next Friday" is, so it is spelt out."""
    which, name = term.weekday.split()
    day = _WEEKDAYS[which].format(name)
    count = "the day" if abs(term.days) == 1 else f"{abs(term.days)} days"
    return f"{count} {'after' if term.days > 0 else 'before'} {day}" if term.days else day


def _variable(variable: Variable) -> str:
    return f"{_words(variable.predicate)} {_words(variable.name)}"


def _words(name: str) -> str:
    """ReserveInfo and reserve_info both give "reserve info"."""
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower().split()) or name
