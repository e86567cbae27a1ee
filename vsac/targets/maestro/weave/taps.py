"""Telling, from a command's selector, which irreversible actions it may set off."""

import re
from collections.abc import Iterator
from typing import Literal

from vsac.compiler.schema.tree import Mapping, Scalar, Sequence, Tree
from vsac.runtime.python.selectors import Parameter, Selector, Wanted
from vsac.runtime.python.text import clean

# As Maestro finds them: an expression runs to the last } before the next $.
EXPRESSION = re.compile(r"(?<!\\)\$\{([^$]*)\}")

_QUOTED = re.compile(r"\\Q(.*?)(?:\\E|$)")
_NOT_SELECTING = (
    *("label", "optional", "retryTapIfNoChange", "waitToSettleTimeoutMs", "waitUntilVisible"),
    *("repeat", "delay", "point"),
)

Answer = Literal["yes", "no", "depends"]
Target = dict[str, object]


def target_of(tree: Tree | None) -> Target:
    """The part of a command's value that selects an element. Empty for a point."""
    if isinstance(tree, Scalar):
        return {"text": tree.text}
    entries = tree.entries if isinstance(tree, Mapping) else {}
    return {key: _data(each) for key, each in entries.items() if key not in _NOT_SELECTING}


def _data(tree: Tree) -> object:
    if isinstance(tree, Mapping):
        return {key: _data(each) for key, each in tree.entries.items()}
    if isinstance(tree, Sequence):
        return list(map(_data, tree.items))
    return tree.text


def bound(target: Target, env: dict[str, str]) -> Target:
    """The target with each `${NAME}` that `env` knows filled in."""
    return {
        key: EXPRESSION.sub(lambda m: env.get(m[1], m[0]), each) if isinstance(each, str) else each
        for key, each in target.items()
    }


def is_named(target: Target) -> bool:
    """Whether it says which element it is, and not only where."""
    return "<<" not in target and any(
        key in target for key in ("id", "text", "css", "containsChild", "containsDescendants")
    )


def selects(target: Target, trigger: Selector, platform: str) -> Answer:
    """It is "no" also if they name different attributes; only a check at run time can tell."""
    answers = list(_answers(target, trigger, platform))
    if not answers:
        inner = [target.get("containsChild"), *_listed(target.get("containsDescendants"))]
        found = {
            selects({"text": each} if isinstance(each, str) else each, trigger, platform)
            for each in inner
            if isinstance(each, str | dict)
        }
        return "yes" if "yes" in found else "depends" if "depends" in found else "no"
    return "no" if "no" in answers else "depends" if "depends" in answers else "yes"


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def _answers(target: Target, trigger: Selector, platform: str) -> Iterator[Answer]:
    # Maestro finds a description as an id on the web, and as text on a phone.
    described = "id" if platform == "web" else "text"
    for key in ("id", "text"):
        options = [
            each for each in (getattr(trigger, key), key == described and trigger.desc) if each
        ]
        written = target.get(key)
        if options and isinstance(written, str):
            found = {_matches(written, wanted, key) for wanted in options}
            yield "yes" if "yes" in found else "depends" if "depends" in found else "no"
    if trigger.css and target.get("css") == trigger.css:
        yield "yes"


def _matches(written: str, wanted: Wanted, key: str) -> Answer:
    if isinstance(wanted, Parameter):
        return "depends"
    values = [wanted] if isinstance(wanted, str) else list(wanted or ())
    patterns = [EXPRESSION.sub(".*", written)]
    if key == "id":
        # Either side may leave out the package.
        patterns += [patterns[0].rpartition("/")[2]] * any("/" not in value for value in values)
        values += [value.rpartition("/")[2] for value in values]
    if any(_regex_matches(pattern, clean(value)) for pattern in patterns for value in values):
        return "depends" if EXPRESSION.search(written) else "yes"
    return "no"


def _regex_matches(pattern: str, value: str) -> bool:
    """Maestro takes the text as a Java regex that ignores case, and failing that as it stands."""
    if clean(pattern).lower() == value.lower():
        return True
    portable = _QUOTED.sub(lambda match: re.escape(match[1]), pattern)
    try:
        return bool(re.fullmatch(portable, value, re.IGNORECASE | re.DOTALL))
    except (re.error, OverflowError, RecursionError):
        return False
