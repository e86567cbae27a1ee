"""Whether a value that the rules use is also used as the story's English says."""

import re
from collections.abc import Iterable, Iterator
from datetime import date, time
from decimal import Decimal

from vsac.compiler.syntax import ast
from vsac.encode.mentions import Mention
from vsac.encode.uses import Use

_BOUNDS = {
    "<=": r"at most|up to|(?:no|not) (?:more|later|higher) than",
    ">=": r"at least|(?:no|not) (?:less|fewer|earlier|lower) than",
    "<": r"under|below|before|(?:less|fewer|earlier|lower|cheaper|shorter) than",
    ">": r"above|after|(?:more|greater|later|higher|longer) than",
}
_TRAILING_BOUNDS = {
    "<=": r"or (?:less|fewer|earlier|lower|under|below|shorter)|at (?:most|the latest)",
    ">=": r"or (?:more|later|higher|over|above|longer)|at (?:least|the earliest)",
}
_OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_OR_EQUAL = {"<": "<=", ">": ">="}
_NAMES_A_BOUND = re.compile(r"max|min(?!ute)|limit|budget|begin|end|from|until|after|before", re.I)
_NEGATIVE_CHOICE = re.compile(r"\b(off|no|none|not|never|nothing|don'?t|un\w+|dis\w+)\b", re.I)
_TURNING = re.compile(r"\b(not|no|never|unless|nothing|cannot)\b|n['’]t\b", re.IGNORECASE)
_CONDITIONAL = re.compile(r"\b(if|unless|when)\b", re.IGNORECASE)
_PART_OF_DAY = re.compile(
    r"morning|noon|evening|night|breakfast|brunch|lunch|dinner|\d\s?[ap]\.?m\b", re.IGNORECASE
)
_UNDOING = re.compile(
    r"\b(otherwise|else|without|false|stop|hide|remove|deactivate|except|exclud|avoid|other than"
    r"|(any\w*|all|every\w*)( \w+)? but|apart from|instead of|rather than|neither|differ)",
    re.IGNORECASE,
)
_COMPARING = re.compile(
    r"\b(than|under|over|above|below|before|after|between|within|until|till|by|since|least|most"
    r"|latest|earliest|max\w*|min|minimum|limit\w*|budget|exceed\w*|up to|cap\w*"
    r"|or (more|less|fewer|\w+er)|onwards?|(this|next|last) (week|month|year)\w*|top|through"
    r"|morning|afternoon|evening|tonight|enough|positive|negative|from \S+( \S+){0,2} to)\b"
    r"|[<>≤≥]|\d\+|\d\s?(-|–|to)\s?\W?\d",
    re.IGNORECASE,
)


def misreadings(
    mention: Mention, before: str, after: str, users: list[Use], locale: str | None
) -> Iterator[str]:
    """Another currency or comparison. `before` and `after` are the rest of the sentence."""
    typed = [use for use in users if use.variable and not isinstance(use.value, str)]
    currencies = {use.variable.currency for use in typed if use.variable} - {""}
    # Many currencies are written as dollars.
    dollars = mention.currency == "$" and any(code.endswith("D") for code in currencies)
    if mention.currency and currencies and mention.currency not in currencies and not dollars:
        yield f"The story says {mention.text}, but the app counts in {min(currencies)}. How much?"
    times = [value for value in mention.values("time") if isinstance(value, time)]
    if mention.kind == "time" and times[0].minute:
        numbers = {use.value for use in users}
        if all(isinstance(n, Decimal) for n in numbers) and len(numbers) < 2:
            yield f"The story says {mention.text}, and the rules use only part of it. Which is it?"
    guessed = [use for use in typed if _is_guess(use, mention, before + after, locale)]
    if guessed:
        yield f"{mention.text} reads two ways, and the rules take {guessed[0].literal}. Is it so?"
    if typed and (bound := _bound(mention, before, after)):
        op, words = bound
        rest = f"{before}{mention.text}{after}".partition(words)
        if not any(_keeps(use, op, rest[0], rest[2]) for use in typed):
            has = f"{typed[0].op} {typed[0].literal}"
            yield f'The story says "{words}", but the rules have {has}. Which is it?'


def is_negative(rule: ast.Rule | ast.Never, used: Iterable[Use], after: str) -> bool:
    """Whether the rule has a form that can say "not". `after` is what follows that word."""
    nearby = " ".join(after.split()[:8])
    bounded = re.search(rf"\b({'|'.join(_BOUNDS.values())}|over|exceed\w*)\b", nearby)
    return (
        isinstance(rule, ast.Never)
        or any(
            isinstance(each, ast.Absent) or (isinstance(each, ast.Happened) and each.negated)
            for each in rule.conditions
        )
        or any(
            use.op in ("!=", "not in")
            or use.value is False
            or use.value == ""
            or (use.op in _OPPOSITE and bool(bounded or rule.objective.text == "Done"))
            or bool(use.variable and use.variable.values and _NEGATIVE_CHOICE.search(use.literal))
            for use in used
        )
    )


def can_negate(story: str) -> bool:
    """Whether the story has any word that could make a flag false, or rule a value out."""
    return bool(_TURNING.search(story) or _NEGATIVE_CHOICE.search(story) or _UNDOING.search(story))


def can_compare(story: str, op: str) -> bool:
    """Whether the story has any word that could call for this operator."""
    if op in ("!=", "not in"):
        return can_negate(story)
    return op not in _OPPOSITE or bool(_COMPARING.search(story))


def _is_guess(use: Use, mention: Mention, sentence: str, locale: str | None) -> bool:
    """Whether the mention has two readings, and neither the story nor the schema picks this one."""
    if not mention.ambiguous:
        return False
    if isinstance(use.value, time):
        # Nobody who writes 12:30 means the night.
        return use.value.hour != 12 and not _PART_OF_DAY.search(sentence)
    if not isinstance(use.value, date):
        return False
    if figures := re.fullmatch(r"\W?(\d+)[/.-][\d/.-]+\W?", mention.text):
        from babel.dates import get_date_format

        order = get_date_format("short", locale).pattern if locale else ""
        first = use.value.month if order.find("M") < order.find("d") else use.value.day
        return not locale or first != int(figures[1])
    dates = [value for value in mention.values("date") if isinstance(value, date)]
    preferred = {"future": max(dates), "past": min(dates)}
    return use.value != preferred.get(use.variable.prefer if use.variable else "")


def _bound(mention: Mention, before: str, after: str) -> tuple[str, str] | None:
    for op, words in _TRAILING_BOUNDS.items():
        if cue := re.match(rf"\s+({words})\b(?!\s*\W?\d)", after, re.IGNORECASE):
            return op, mention.text + cue[0]
    for op, words in _BOUNDS.items():
        if cue := re.search(rf"\b({words})\s+(the\s+)?\Z", before, re.IGNORECASE):
            lasts = mention.kind == "duration" or after.lstrip().startswith("night")
            if lasts and cue[1].lower() == "after":
                return None
            inclusive = re.search(r"\bor\s+\Z", before[: cue.start()])
            return _OR_EQUAL.get(op, op) if inclusive else op, cue[0] + mention.text
    return None


def _keeps(use: Use, op: str, before: str, after: str) -> bool:
    if use.op == "=":
        return bool(use.variable and _NAMES_A_BOUND.search(use.variable.name))
    forbids = isinstance(use.rule, ast.Never)
    if _CONDITIONAL.search(before):
        return use.op == op or (use.op == _OPPOSITE[op] and bool(_TURNING.search(before + after)))
    if _TURNING.search(re.split(r"[,;] | but | and ", before)[-1]):
        # "Do not pay more than 50" permits `<= 50`, and forbids `> 50`.
        return use.op == (op if forbids else _OPPOSITE[op])
    return use.op == op or (use.op == _OPPOSITE[op] and (forbids or bool(_TURNING.search(after))))
