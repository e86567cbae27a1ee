"""What every monitor's emitter asks of a lowered program."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass, replace

from vsac.compiler.lower import ir
from vsac.runtime.python.declarations import App
from vsac.runtime.python.selectors import Parameter


def parts_of(node: object) -> Iterator[object]:
    """A piece of the guard IR, and all that is inside it."""
    yield node
    if is_dataclass(node):
        node = tuple(getattr(node, each.name) for each in fields(node))
    for part in node.values() if isinstance(node, dict) else node if type(node) is tuple else ():
        yield from parts_of(part)


def shared_sentences(program: ir.Program) -> dict[str, str]:
    """A constant's name for each sentence of several rules, so that it is printed once."""
    counts = Counter(rule.sentence for rule in program.rules if rule.sentence)
    repeated = [sentence for sentence, count in counts.items() if count > 1]
    return {sentence: f"SENTENCE_{number}" for number, sentence in enumerate(repeated, 1)}


def trimmed(app: App, programs: Iterable[ir.Program]) -> App:
    """Without the locale's words for types that neither a variable nor a parameter has."""
    types = {each.type for each in app.variables.values()}
    types |= {each.type for program in programs for each in program.parameters}
    locale = app.locale if "duration" in types else replace(app.locale, duration_words={})
    # A date may stand beside a time.
    if not types & {"date", "time"}:
        locale = replace(locale, date_words={}, time_words={})
    return replace(app, locale=locale)


def deciding(program: ir.Program) -> dict[str, bool]:
    """The parameters that rules and selectors use, each with whether it is a secret."""
    if not program.parameters:
        return {}
    parts = list(parts_of((program.rules, program.app.predicates)))
    secret = [x for x in parts if type(x) is ir.Test and program.app.variables[x.name].secret]
    hidden = {each.name for each in parts_of(tuple(secret)) if isinstance(each, ir.Given)}
    used = {each.name for each in parts if isinstance(each, ir.Given | Parameter)}
    return {each.name: each.name in hidden for each in program.parameters if each.name in used}
