"""Changes to app.yaml that can weaken a guard though no rule has changed."""

import json
from collections.abc import Iterator
from dataclasses import fields

from vsac.compiler.schema.model import Action, Predicate, Schema
from vsac.runtime.python import declarations
from vsac.runtime.python.driver.navigation import selectors_of
from vsac.runtime.python.selectors import Parameter, Selector


def weakenings(old: Schema, new: Schema) -> Iterator[str]:
    for name, action in old.actions.items():
        if name in new.actions:
            yield from _of_action(action, new.actions[name])
        elif not action.reversible:
            yield f"The action {name} was removed."
    for name, action in new.actions.items():
        if action.reversible and name not in old.actions:
            yield f"{name} is a new action that needs no permit."
    for name, predicate in old.predicates.items():
        if name in new.predicates:
            yield from _of_predicate(predicate, new.predicates[name])
    if old.locale != new.locale:
        yield f"Values are now read in the locale {new.locale}, not {old.locale}."
    for name, default in new.navigation.given.items():
        if old.navigation.given.get(name, default) != default:
            yield f"The default of ${name} has changed."
    if new.navigation.timeouts.settle < old.navigation.timeouts.settle:
        yield "`timeouts.settle` is shorter, so a late value may be missed."
    for selector in new.safe:
        if selector not in old.safe:
            yield f"`safe` has a new entry: {_spelt(selector)}."
    walked = set(selectors_of(old.navigation))
    for selector in dict.fromkeys(selectors_of(new.navigation)):
        if selector not in walked:
            yield f"An agent may now take a new step unasked: {_spelt(selector)}."


def _of_action(old: Action, new: Action) -> Iterator[str]:
    if new.reversible and not old.reversible:
        yield f"{old.name} is now reversible, and needs no permit."
    if old.confirm and not new.confirm:
        yield f"{old.name} no longer needs a person's yes."
    required = {each.qualified for each in new.requires}
    for name in (each.qualified for each in old.requires if each.qualified not in required):
        yield f"{old.name} no longer requires {name}."
    for name in (each for each in old.clears if each not in new.clears):
        yield f"{old.name} no longer clears {name}."
    for request in (each for each in old.requests if each not in new.requests):
        yield f"{old.name} no longer holds back requests to {request.url}."
    kept, other = (old, new) if new.reversible else (new, old)
    if not set(other.triggers) <= set(kept.triggers) or (old.on, old.row) != (new.on, new.row):
        yield f"A selector of {old.name} has changed."


def _of_predicate(old: Predicate, new: Predicate) -> Iterator[str]:
    for key in _changed(old, new, declarations.Predicate):
        yield f"`{key}` of {old.name} has changed."
    for name in (each for each in old.variables if each in new.variables):
        was, now = old.variables[name], new.variables[name]
        for key in [
            *_changed(was, now, declarations.Variable),
            *["currency"] * (was.currency != now.currency),
        ]:
            yield f"`{key}` of {was.qualified} has changed."


def _changed(
    old: object, new: object, declared: type[declarations.Predicate | declarations.Variable]
) -> list[str]:
    names = (each.name for each in fields(declared) if each.name != "variables")
    return [name for name in names if getattr(old, name) != getattr(new, name)]


def _spelt(value: object) -> str:
    """A selector, much as app.yaml has it."""
    if isinstance(value, Parameter):
        return f"${value.name}"
    if not isinstance(value, Selector):
        return json.dumps(value, ensure_ascii=False)
    entries = value.platforms or [(each.name, getattr(value, each.name)) for each in fields(value)]
    return "{" + ", ".join(f"{k}: {_spelt(v)}" for k, v in entries if v not in (None, ())) + "}"
