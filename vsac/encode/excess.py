"""Rules that allow more than their story does, although each of their values is in it."""

import re
from collections.abc import Iterator
from itertools import combinations

from vsac.compiler.check.model import (
    Checked,
    Constant,
    Constraint,
    Current,
    Happened,
    Remembered,
    Rule,
)
from vsac.compiler.check.reachability import before
from vsac.encode.wording import is_english, stems

_BRANCH = re.compile(
    r"\b(if|unless|otherwise|else|or|only|provided|long as|in case|whether|depending|failing)\b",
    re.IGNORECASE,
)
_REPEAT = re.compile(
    r"\b(again|twice|times|both|another|more|same|each|every|all|second|two|three|four|five)\b",
    re.IGNORECASE,
)
_WHOLE = re.compile(r"\b(all|whole|full|entire|everything|same|matches|owe)\b", re.IGNORECASE)
_SUCCESS = re.compile(r"succe|confirm|complet|accept|approv", re.IGNORECASE)
_FAILURE = re.compile(r"fail|declin|reject|error|denied|refus|unsuccess", re.IGNORECASE)
_NEGATION = re.compile(r"\b(no|not|never|cannot)\b|n['’]t\b", re.IGNORECASE)


def excess(story: str, checked: Checked) -> list[str]:
    """The questions that the shape of these rules raises. Cue words are known in English only."""
    permits = [rule for rule in checked.rules if rule.kind == "action"]
    questions = [*_idle_finishes(checked, permits)]
    if is_english(story):
        if not _BRANCH.search(story):
            questions += _branches(checked, permits)
        if not _REPEAT.search(story):
            questions += _repeats(permits)
        if not (_FAILURE.search(story) or _NEGATION.search(story)):
            questions += _failures(checked)
        if not _WHOLE.search(story):
            questions += _references(story, checked)
    return questions


def _finishes(checked: Checked) -> list[Rule]:
    return [rule for rule in checked.rules if rule.kind == "done"]


def _idle_finishes(checked: Checked, permits: list[Rule]) -> Iterator[str]:
    for rule in _finishes(checked) if permits else ():
        if all(isinstance(each, Happened) and each.negated for each in rule.conditions):
            yield f"{rule.name} lets a run finish without doing anything. When may it?"


def _branches(checked: Checked, permits: list[Rule]) -> Iterator[str]:
    """A story with no "if" or "or" has one way through, and every action is on it."""
    actions = dict.fromkeys(rule.objective for rule in permits)
    for action in actions:
        if len(either := [r.name for r in checked.by_objective[action] if not r.step]) > 1:
            yield (
                f"{action} is allowed by any one of {' and '.join(either)}, "
                "but the story gives no choice. Which is it?"
            )
    for rule in _finishes(checked):
        earlier = before(checked, rule)
        earlier |= {each.objective for each in permits if each.name in earlier}
        for action in (action for action in actions if action not in earlier):
            yield f"{rule.name} lets a run finish without {action}. When may it?"


def _repeats(permits: list[Rule]) -> Iterator[str]:
    for one, other in combinations(permits, 2):
        mine, theirs = set(one.constraints), set(other.constraints)
        are_steps = one.objective == other.objective and (one.step or other.step)
        if are_steps and (mine <= theirs or theirs <= mine):
            both = f"{one.name} and {other.name}"
            yield f"{both} allow the same {one.objective} twice. How often should it happen?"


def _failures(checked: Checked) -> Iterator[str]:
    for rule in _finishes(checked):
        after_action = before(checked, rule) & set(checked.schema.actions)
        for each in filter(_is_failure, rule.constraints if after_action else ()):
            said = f"{each.variable.qualified} {each.op} {each.written}"
            yield f"{rule.name} is done when {said}, which is a failure. What should the app show?"


def _is_failure(constraint: Constraint) -> bool:
    variable, term, equal = constraint.variable, constraint.value, constraint.op == "="
    if not isinstance(term, Constant):
        return False
    if variable.type != "boolean":
        return variable.type == "enum" and equal and bool(_FAILURE.search(constraint.written))
    value = term.value == equal
    shown = [word for word, meaning in variable.words if meaning == value]
    if _FAILURE.search(variable.name):
        return bool(value)
    return bool(_FAILURE.search(" ".join(shown)) or (not value and _SUCCESS.search(variable.name)))


def _references(story: str, checked: Checked) -> Iterator[str]:
    for rule in checked.rules:
        for part in rule.parts if rule.kind == "action" else ():
            if isinstance(part, Current | Remembered):
                variable = part.variable
                if not stems(f"{variable.qualified} {variable.description}") & stems(story):
                    yield (
                        f"{rule.name} takes a value from {variable.qualified}, "
                        "which the story does not speak of. What should it be?"
                    )
