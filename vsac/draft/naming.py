"""Names for screens, variables and actions, from ids and labels."""

import keyword
import re
from collections.abc import Collection, Iterable

from vsac.runtime.python.text import without_accents

_WORD = re.compile("[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_RESERVED = {"position", "true", "false", "today", "no", "count", "min", "max", "sum", "times"}
_RESERVED |= {"never", "when", "given", "expect", "distinct", "contains", "Done"}


def vocabulary(text: str) -> frozenset[str]:
    return frozenset(text.split())


# These say what kind of widget it is, and not what it holds.
_WIDGETS = vocabulary(
    """btn button text txt tv et edt view input field label lbl layout ll rl fl container wrapper
    spinner picker checkbox cb switch toggle widget img image iv icon recycler rec rv lv page screen
    fragment activity root panel form section textview listview inputlayout linear relative compat
    parent main the a an your my of for to this is in at on s"""
)


def words(text: str) -> list[str]:
    """The words of a label, or of an id in any case style."""
    return [word.lower() for word in _WORD.findall(without_accents(text))]


def telling(text: str) -> list[str]:
    plain = re.sub("(?i)edit_?text|(?<=[a-z_])edit$", " ", re.sub("([Tt])oDo", r"\1odo", text))
    return [word for word in words(plain) if word not in _WIDGETS]


def snake(*sources: str) -> str:
    """A name from the first source that tells anything."""
    return next(("_".join(found[:4]) for each in sources if (found := telling(each))), "")


def pascal(*sources: str) -> str:
    return "".join(word.capitalize() for word in snake(*sources).split("_")[:3])


def singular(name: str) -> str:
    return re.sub("(?<![su])s$", "", re.sub("ies$", "y", name))


def unique(name: str, taken: Collection[str]) -> str:
    if name in _RESERVED or keyword.iskeyword(name):
        name += "_value" if name.islower() else "Step"
    numbered = (f"{name}{number if number > 1 else ''}" for number in range(1, len(taken) + 2))
    return next(each for each in numbered if each.lower() not in map(str.lower, taken))


def shortened(names: Iterable[str]) -> list[str]:
    """`new_op_sum` and `new_op_shop` as `sum` and `shop`: less a start that most of them share."""
    parts = [name.split("_") for name in names]
    while True:
        starts = [each[0] for each in parts if len(each) > 1]
        common = max(starts, key=starts.count, default="")
        if starts.count(common) < max(2, len(parts) / 2):
            return ["_".join(each) for each in parts]
        parts = [each[1:] if each[0] == common and each[1:] else each for each in parts]
