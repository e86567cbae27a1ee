"""Phrases for the sentences that needed an answer."""

import re

from vsac.encode.embedded import Reading
from vsac.encode.embedded.clauses import Mood
from vsac.encode.embedded.logic import Fact, Rule, conditions
from vsac.encode.embedded.parsing import BEFORE, with_rule_named
from vsac.encode.embedded.phrases import bare
from vsac.encode.mentions import find_mentions
from vsac.encode.questions import NOTHING
from vsac.encode.wording import sentences


def suggested_phrases(reading: Reading) -> tuple[tuple[str, str], ...]:
    """An expression and a meaning for each answered sentence that is one step or one check."""
    story, found, position = reading.linker.request.story, [], 0
    for text in sentences(story):
        start = story.index(text, position)
        position = start + len(text)
        if any(start <= each < position for each in reading.bindings.answered):
            meaning = _meaning(range(start, position), reading)
            found += [_generalised(bare(text), meaning, reading)] if meaning else []
    return tuple(found)


def _meaning(span: range, reading: Reading) -> str | None:
    clauses = [each for each in reading.clauses if each.sentence.start in span]
    facts: dict[Fact, Rule] = {}
    for rule in reading.book.rules:
        own = [f for f in rule.facts if f.place and f.place.clause in clauses]
        facts |= dict.fromkeys(own, rule)
    actions = reading.linker.catalog.schema.actions
    orders = reading.orders.intersection(clauses)
    acting = [r for r in reading.book.rules if r.objective in actions and orders & {*r.clauses}]
    rules = {*facts.values(), *acting}
    is_plain = all(each.mood in (Mood.DO, Mood.CHECK) for each in clauses)
    is_plain &= not any(rule.forbids or rule.distinct or rule.times != "1" for rule in rules)
    if len(rules) > 1 or not is_plain:
        return None
    written = list(facts)
    for rule in reading.book.rules:
        written = [with_rule_named(fact, rule.name, BEFORE) for fact in written]
    body = " & ".join(conditions(written))
    if acting:
        return f"{body} -> {acting[0].objective}" if body else acting[0].objective
    return f"{body} -> Done" if any(fact.afterwards for fact in facts) else body or NOTHING


def _generalised(words: str, meaning: str, reading: Reading) -> tuple[str, str]:
    """Each value that the meaning takes from the words becomes a parameter."""
    request, spans = reading.linker.request, []
    for each in find_mentions(words, request.today):
        is_figure = re.fullmatch(r"\$?-?\d+(\.\d+)?", each.text)
        kind = "{string}" if each.text[0] in '"“' else "{float}" if is_figure else "{}"
        start = each.start + (kind == "{float}" and each.text[0] == "$")
        spans += [(start, each.end, kind, one.literal) for one in each.readings]
    for found in re.finditer(r'"((?:[^"\\]|\\.)+)"|\$(\w+)', meaning):
        said = re.escape(found[1] or f"<{found[2]}>")
        for match in re.finditer(rf'(?<!\w)("?){said}\1(?!\w)', words, re.IGNORECASE):
            spans.append((*match.span(), "{string}" if match[1] else "{}", found[0]))
    expression, position, count = "", 0, 0
    for start, end, kind, literal in sorted(spans, key=lambda span: span[0]):
        value = rf"(?<=[=<>\s\[]){re.escape(literal)}(?=[),\]]|$| [&-][ >])"
        is_twice = sum(each[3] == literal and each[0] != start and each[1] != end for each in spans)
        if start >= position and re.search(value, meaning) and not is_twice:
            count += 1
            meaning = re.sub(value, f"{{{count}}}", meaning)
            expression, position = expression + _escaped(words[position:start]) + kind, end
    return expression + _escaped(words[position:]), meaning


def _escaped(text: str) -> str:
    return re.sub(r"[\\(){}/]", r"\\\g<0>", text.replace("“", '"').replace("”", '"'))
