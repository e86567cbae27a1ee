"""The part of a schema that generated code carries."""

from dataclasses import fields, replace
from functools import lru_cache
from typing import TypeVar

from babel.numbers import get_currency_precision

from vsac.compiler.lower.locales import currency_signs, locale_table
from vsac.compiler.schema import Schema, model
from vsac.runtime.python.declarations import App, Predicate, Variable

_Declaration = TypeVar("_Declaration", Predicate, Variable)


@lru_cache(maxsize=256)
def lower_app(schema: Schema) -> App:
    def variable(declared: model.Variable) -> Variable:
        lowered = _narrowed(declared, Variable)
        if not declared.currency:
            return lowered
        signs = currency_signs(declared.currency, schema.locale)
        thousandths = get_currency_precision(declared.currency) > 2
        return replace(lowered, currency_signs=signs, thousandths=thousandths)

    predicates = {
        name: replace(
            _narrowed(predicate, Predicate),
            variables={each.name: variable(each) for each in predicate.variables.values()},
        )
        for name, predicate in schema.predicates.items()
    }
    actions = {name: action.row or "" for name, action in schema.actions.items()}
    return App(locale_table(schema.locale), predicates, actions)


def _narrowed(declared: object, base: type[_Declaration]) -> _Declaration:
    return base(**{each.name: getattr(declared, each.name) for each in fields(base)})
