"""Keeping secrets out of the words that monitors and reports quote."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from vsac.compiler.check.model import (
    Checked,
    Comparison,
    Constant,
    Constraint,
    Given,
    Rule,
    Term,
    walk,
)
from vsac.compiler.syntax.printer import literal
from vsac.runtime.python.driver import masking
from vsac.runtime.python.values import to_json

WITHHELD = "(left out, since it may spell a secret)"

_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')


def secret_terms(rule: Rule) -> list[tuple[Term, str]]:
    """What the rule compares secret variables with, and how it spells each."""
    terms = []
    for part in rule.parts:
        if isinstance(part, Constraint) and part.variable.secret:
            terms.append((part.value, part.written))
        elif isinstance(part, Comparison) and part.left.variable and part.left.variable.secret:
            terms.append((part.right, part.written_right))
    return terms


class Secrets:
    """The values that a spec compares secret variables with, and any that a run came upon."""

    def __init__(self, checked: Checked, given: Mapping[str, str], typed: Iterable[str] = ()):
        defaults = {each.name: each.default for each in checked.parameters}
        texts, constants = set(typed), list[Any]()
        for term, written in (t for rule in checked.by_name.values() for t in secret_terms(rule)):
            # A constant has lost its case and the characters that its variable ignores.
            texts |= {json.loads(string) for string in _STRING.findall(written)}
            for part in walk([term]):
                if isinstance(part, Given):
                    texts.add(given.get(part.name, ""))
                value = defaults[part.name] if isinstance(part, Given) else part
                if isinstance(value, Constant) and not isinstance(value.value, bool):
                    constants += value.value if type(value.value) is frozenset else [value.value]
        self.texts = frozenset(filter(str.strip, texts | {str(to_json(c)) for c in constants}))
        forms = {*self.texts, *(literal(text)[1:-1] for text in self.texts)}
        self._masking = masking.Secrets(forms)
        # A story may give a date or a number in words that no pattern would find.
        self._has_many_spellings = not all(isinstance(each, str) for each in constants)

    def masked(self, value: Any) -> Any:
        """Text, or a value in its JSON form."""
        if isinstance(value, list):
            return [self.masked(item) for item in value]
        return self._masking.masked(value) if isinstance(value, str) else value

    def prose(self, text: str) -> str:
        """A story, or one of its sentences."""
        return WITHHELD if text and self._has_many_spellings else str(self.masked(text))
