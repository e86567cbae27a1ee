"""What an app does without, and the conditions in a runtime that are therefore never true."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields

from vsac.compiler.check import Checked
from vsac.compiler.value_types import TYPES
from vsac.runtime.python.declarations import Predicate, Read, Variable
from vsac.runtime.python.selectors import Selector

_TYPE_TEST = re.compile(r'(?:kind|type|variable\.type) ===? (?:"(\w+)"|Type\.(\w+))')
_FIELD_TEST = re.compile(
    r"!(\w+\.\w+)\.isEmpty\(\)|(\w+\.\w+)(?: is not None| != null|\?\.\w+(?:\(.*\))?)?"
)
_LIST_TEST = re.compile(
    r"(?:\w+ in )?(?:self|state)\.tables(?:\.\w+\(\))?|(?:self\.|this\.)?(?:state\.)?"
    r"(?:tables\.(?:get|containsKey)|table)\(\w+\)|predicate\.isKeyed\(\)|gate\.row"
)
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


@dataclass(frozen=True)
class Unused:
    """Value types, and fields such as "variable.placeholders" that nothing declared has set."""

    names: frozenset[str] = frozenset()

    def rules_out(self, condition: str) -> bool:
        """Whether a condition, in any of the three languages, is false for this app."""
        text = outer = " ".join(condition.split())
        while match := _BRACKETED.search(outer):
            outer = outer.replace(match[0], "_" * len(match[0]), 1)
        if re.search(r" (or|\|\||\?\??|if|[-=]>|:?=) ", outer):
            return False
        cuts = [0, *(at for each in re.finditer(" (?:and|&&) ", outer) for at in each.span()), None]
        return any(
            self._name(text[start:end]) in self.names
            for start, end in zip(cuts[::2], cuts[1::2], strict=True)
        )

    @staticmethod
    def _name(test: str) -> str:
        if _LIST_TEST.fullmatch(test):
            return "predicate.key"
        if match := _TYPE_TEST.fullmatch(test):
            return (match[1] or match[2]).lower()
        if match := _FIELD_TEST.fullmatch(test):
            return re.sub("([A-Z])", r"_\1", match[1] or match[2]).lower()
        return ""


def unused_by(specs: Iterable[Checked], selectors: bool = False) -> Unused:
    """`selectors` says that the runtime meets none but those of the app's predicates."""
    listed = list(specs)
    if not listed:
        return Unused()
    predicates = list({id(p): p for s in listed for p in s.schema.predicates.values()}.values())
    variables = [variable for each in predicates for variable in each.variables.values()]
    # Parameters are read as exact variables, and a count is a number.
    used = {"variable.exact", "text", "number", *(each.type for each in variables)}
    used |= {parameter.type for each in listed for parameter in each.parameters}
    names = {*TYPES, *_unset(Predicate, predicates), *_unset(Variable, variables)}
    names |= _unset(Read, [each.read for each in variables if each.read])
    if selectors:
        parts = [part for each in predicates for one in each.selectors for part in one.parts()]
        names |= _unset(Selector, parts)
    return Unused(frozenset(names - used))


def _unset(kind: type, declared: Iterable[object]) -> set[str]:
    return {
        f"{kind.__name__.lower()}.{field.name}"
        for field in fields(kind)
        if not field.default and all(getattr(x, field.name) == field.default for x in declared)
    }
