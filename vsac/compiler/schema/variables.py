"""Loading one variable of a predicate."""

import re
from datetime import date
from typing import cast, get_args

from vsac.compiler.schema import shapes
from vsac.compiler.schema.model import Variable
from vsac.compiler.schema.patterns import PatternError, translate
from vsac.compiler.schema.reader import Reader
from vsac.compiler.schema.tree import Mapping, Scalar, Sequence, Tree
from vsac.compiler.value_types import TYPES
from vsac.runtime.python.declarations import Read, Type
from vsac.runtime.python.locales import Locale, plain
from vsac.runtime.python.text import clean, normalise
from vsac.runtime.python.values import parse_value

TEXT_SOURCES = ("text", "desc", "hint", "id")
FLAG_SOURCES = ("checked", "selected", "enabled", "focused")
# The same attributes, as screen dumps name them.
DUMP_NAMES = {"content-desc": "desc", "label": "desc", "resource-id": "id", "value": "text"}

# Reads values as the rules spell them.
_LITERALS = Locale(
    separators=((".", ""),),
    currency_signs=(),
    date_orders=(),
    date_words={"today": "r0", "tomorrow": "r1"},
    time_words={":": ":"},
    duration_words={"h": "3600", "m": "60", "s": "1"},
    twelve_hour=False,
)


def load_variable(reader: Reader, predicate: str, name: str, tree: Tree) -> Variable:
    what = f"{predicate}.{name}"
    entries = reader.mapping(tree, what).entries
    if "type" not in entries:
        reader.error("missing-key", f"{what} needs a type, such as {{type: text}}", tree.span)
    declared = reader.choice(entries.get("type"), "a type", get_args(Type))
    kind = cast(Type, declared or "text")
    if declared:
        reader.mapping(
            tree, f"a {kind} variable", (*shapes.keys(shapes.AnyVariable), *TYPES[kind].options)
        )
    variable = Variable(
        predicate=predicate,
        name=name,
        type=kind,
        description=reader.text(entries.get("description"), "description"),
        default=", ".join(reader.texts(entries["default"], "default"))
        if "default" in entries
        else None,
        read=_read(reader, entries["read"], kind, "words" in entries)
        if "read" in entries
        else None,
        exact=reader.flag(entries.get("exact"), "exact"),
        ignore="".join(clean(char) or " " for char in reader.text(entries.get("ignore"), "ignore")),
        aliases=_aliases(reader, entries.get("aliases")),
        placeholders=reader.texts(entries.get("placeholder"), "placeholder"),
        secret=reader.flag(entries.get("secret"), "secret"),
        currency=_currency(reader, entries.get("currency")),
        prefer=reader.choice(entries.get("prefer"), "prefer", ("future", "past")),
        clock_24=reader.choice(entries.get("clock"), "clock", ("12", "24")) == "24",
        units=_units(reader, entries.get("unit")),
        amounts=_amounts(reader, entries.get("words")) if kind == "number" else (),
        words=_truths(reader, entries.get("words")) if kind != "number" else (),
        values=reader.texts(entries.get("values"), "a value"),
    )
    if kind == "enum" and not variable.values:
        reader.error("missing-key", f"the enum {what} needs its values", tree.span)
    _check_distinct(reader, variable, reader.items(entries.get("values")))
    if (
        variable.default is not None
        and parse_value(variable, variable.default, _LITERALS, date(2000, 1, 1)) is None
    ):
        message = f"{variable.default} is not a value of {what}; write it as in the rules"
        reader.error("wrong-value", message, entries["default"].span)
    return variable


def _read(reader: Reader, tree: Tree, kind: Type, has_words: bool) -> Read:
    selector = reader.selector(tree, also=shapes.keys(shapes.ReadOptions))
    entries = tree.entries if isinstance(tree, Mapping) else {}
    flagged = kind == "boolean" and not has_words
    written = entries.get("from")
    if isinstance(written, Scalar):
        written = Scalar(DUMP_NAMES.get(written.text, written.text), written.span)
    source = reader.choice(written, "from", (*TEXT_SOURCES, *FLAG_SOURCES * flagged))
    if "attribute" in entries:
        source = "@" + reader.text(entries["attribute"], "attribute").lower()
        if "from" in entries or not re.fullmatch("@[a-z][-a-z0-9_]*", source):
            message = "attribute takes the name of an HTML attribute, in place of from"
            reader.error("wrong-value", message, entries["attribute"].span)
    line = reader.whole_number(entries["line"], "line") if "line" in entries else 0
    if "line" in entries and not line:
        reader.error("wrong-value", "line counts from 1", entries["line"].span)
    pattern = ""
    if "pattern" in entries:
        try:
            if flagged and source in ("", *FLAG_SOURCES):
                raise PatternError("a boolean without words reads no text")
            pattern = translate(reader.text(entries["pattern"], "pattern"))
        except PatternError as error:
            reader.error(
                "bad-pattern", f"cannot use this pattern: {error}", entries["pattern"].span
            )
    return Read(selector, source, pattern, line)


def _aliases(reader: Reader, tree: Tree | None) -> tuple[tuple[str, ...], ...]:
    if isinstance(tree, Mapping):
        return tuple((name, *reader.texts(rest, "an alias")) for name, rest in tree.entries.items())
    groups = reader.items(tree)
    if not all(isinstance(group, Sequence) for group in groups):
        # A flat list could be one group or several names, and the first reading would join them.
        message = (
            "write aliases as {Starbucks: [Starbucks Coffee]}, each name with its other spellings"
        )
        reader.error("wrong-shape", message, groups[0].span)
    return tuple(reader.texts(group, "an alias") for group in groups)


def _currency(reader: Reader, tree: Tree | None) -> str:
    code = reader.text(tree, "currency")
    if isinstance(tree, Scalar) and not re.fullmatch("[A-Z]{3}", code):
        reader.error(
            "wrong-value", f"currency takes an ISO code such as USD, not {code}", tree.span
        )
    return code


def _units(reader: Reader, tree: Tree | None) -> tuple[str, ...]:
    """As the parsers take them, the longest first."""
    units = {re.sub(" ?/ ?", "/", plain(unit)) for unit in reader.texts(tree, "a unit")}
    if tree and any(re.fullmatch("[-+.,0-9 ]*", unit) for unit in units):
        message = 'unit takes what stands beside the number, such as km or "%"'
        reader.error("wrong-value", message, tree.span)
    return tuple(sorted(units, key=lambda unit: (-len(unit), unit)))


def _truths(reader: Reader, tree: Tree | None) -> tuple[tuple[str, bool], ...]:
    meanings = reader.mapping(tree, "words", ("true", "false", "True", "False"))
    return tuple((word, key.lower() == "true") for word, key in _words(reader, meanings))


def _amounts(reader: Reader, tree: Tree | None) -> tuple[tuple[str, str], ...]:
    meanings = reader.mapping(tree, "words")
    for key, span in meanings.key_spans.items():
        if not re.fullmatch(r"-?(0|[1-9][0-9]{0,20})(\.[0-9]{1,20})?", key):
            message = f"{key} is not a number; write words as {{0: Free}}"
            reader.error("wrong-value", message, span)
            return ()
    return _words(reader, meanings)


def _words(reader: Reader, meanings: Mapping) -> tuple[tuple[str, str], ...]:
    """Each word, with the key that it stands under."""
    words: dict[str, tuple[str, str]] = {}
    for key, value in meanings.entries.items():
        for word in reader.texts(value, "a word"):
            if normalise(word) in words:
                reader.error("repeated-value", f"{word} is already among the words", value.span)
            words[normalise(word)] = (word, key)
    return tuple(words.values())


def _check_distinct(reader: Reader, variable: Variable, trees: list[Tree]) -> None:
    seen = set()
    for value, tree in zip(variable.values, trees, strict=True):
        if (compared := normalise(value, variable.ignore, variable.exact)) in seen:
            reader.error("repeated-value", f"{value} compares equal to an earlier value", tree.span)
        seen.add(compared)
