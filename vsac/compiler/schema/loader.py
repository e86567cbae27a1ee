"""From the text of app.yaml to a Schema, with every error reported at once."""

import re
from collections.abc import Callable
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from vsac.compiler.schema import shapes, verisafe
from vsac.compiler.schema.model import (
    DONE,
    TARGETS,
    Action,
    Phrase,
    Predicate,
    Request,
    Schema,
    Trigger,
    Variable,
)
from vsac.compiler.schema.navigation_loader import load_navigation
from vsac.compiler.schema.reader import Reader
from vsac.compiler.schema.shapes import keys
from vsac.compiler.schema.tree import Mapping, Scalar, Tree, parse_tree
from vsac.compiler.schema.variables import load_variable
from vsac.diagnostics import InputError, Source, Span, suggest
from vsac.runtime.python.declarations import POSITION
from vsac.runtime.python.driver.gestures import TRIGGERS

METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")
MAX_EXTENDS = 8

# Given the file that says `extends: NAME`, and NAME, returns that file.
Opener = Callable[[Source, str], Source]


def parse_schema(source: Source, open_file: Opener | None = None) -> Schema:
    """Raises InputError with all that is wrong."""
    reader = Reader()
    root = _document(reader, source, open_file, MAX_EXTENDS)
    entries = root.entries
    app = reader.text(entries.get("app"), "app")
    if not app:
        reader.error("missing-key", "the schema needs a name, such as `app: shop`", root.span)
    reader.choice(entries.get("version"), "version", ("1",))
    predicates = {
        name: _predicate(reader, name, tree)
        for name, tree in _named(reader, entries.get("predicates"), "predicates").items()
    }
    schema = Schema(
        app=app,
        span=Span(source),
        description=reader.text(entries.get("description"), "description"),
        locale=_locale(reader, entries["locale"]) if "locale" in entries else None,
        declared_targets=tuple(
            reader.choice(each, "a target", TARGETS)
            for each in reader.items(entries.get("targets"))
        ),
        predicates=predicates,
        safe=reader.selectors(entries.get("safe")),
        phrases=_phrases(reader, entries.get("phrases")),
    )
    actions = {
        name: _action(reader, name, tree, schema)
        for name, tree in _named(reader, entries.get("actions"), "actions").items()
    }
    schema = replace(schema, actions=actions)
    schema = replace(schema, navigation=load_navigation(reader, root, schema))
    reader.finish()
    return schema


def _document(
    reader: Reader, source: Source, open_file: Opener | None, extends_left: int
) -> Mapping:
    root = reader.mapping(parse_tree(source, reader.problems), "a schema")
    if verisafe.is_verisafe(root):
        return verisafe.convert(reader, root)
    reader.mapping(root, "a schema", keys(shapes.App))
    if "extends" not in root.entries:
        return root
    extends = root.entries["extends"]
    try:
        if not open_file or not extends_left:
            raise InputError(
                "these files extend each other in a circle" if open_file else "it is not a file"
            )
        base = open_file(source, reader.text(extends, "extends"))
    except InputError as error:
        reader.error("bad-extends", f"cannot extend this schema: {error}", extends.span)
        raise InputError(reader.problems) from None
    return _overlay(_document(reader, base, open_file, extends_left - 1), root, 4)


def _overlay(base: Mapping, over: Mapping, depth: int) -> Mapping:
    """Merge down to a variable's options. A selector is replaced whole."""
    entries = {**base.entries, **over.entries}
    for key, new in over.entries.items():
        old = base.entries.get(key)
        whole = depth == 2 and key != "variables"
        if depth and not whole and isinstance(old, Mapping) and isinstance(new, Mapping):
            entries[key] = _overlay(old, new, depth - 1)
    return Mapping(entries, over.span, {**base.key_spans, **over.key_spans})


def _named(reader: Reader, tree: Tree | None, what: str) -> dict[str, Tree]:
    mapping = reader.mapping(tree, what)
    for name, span in mapping.key_spans.items():
        if not name or not name.isprintable() or "." in name or "`" in name:
            reader.error("bad-name", "a name needs printable text with no . or ` in it", span)
        elif name == DONE and what != "variables":
            reader.error("bad-name", f"{DONE} is the end of every story; choose another name", span)
    return mapping.entries


def _locale(reader: Reader, tree: Tree) -> str:
    try:
        return locale_name(reader.text(tree, "locale"))
    except ValueError as error:
        reader.error("wrong-value", str(error), tree.span)
        return ""


def locale_name(written: str) -> str:
    """As CLDR spells it. Raises ValueError."""
    name = written.replace("-", "_")
    # Importing Babel is a tenth of `vsac check`, and most names are those of its data files.
    babel = find_spec("babel")
    if (
        re.fullmatch("[a-z]{2}_[A-Z]{2}", name)
        and babel
        and babel.origin
        and Path(babel.origin).with_name("locale-data").joinpath(f"{name}.dat").is_file()
    ):
        return name
    from babel import Locale, UnknownLocaleError, localedata

    try:
        return str(Locale.parse(name))
    except (UnknownLocaleError, ValueError):
        hint = suggest(name, sorted(localedata.locale_identifiers()))
        raise ValueError(f"{name} is not a CLDR locale{hint}") from None


def _predicate(reader: Reader, name: str, tree: Tree) -> Predicate:
    entries = reader.mapping(tree, f"the predicate {name}", keys(shapes.Predicate)).entries
    declared = _named(reader, entries.get("variables"), "variables")
    variables = {each: load_variable(reader, name, each, declared[each]) for each in declared}
    rows = reader.selector(entries["rows"]) if "rows" in entries else None
    if rows and POSITION in variables:
        reader.error("bad-name", f"a list has {POSITION} built in", declared[POSITION].span)
    if rows:
        description = "The row's place in the list; the first is 1."
        variables[POSITION] = Variable(
            predicate=name, name=POSITION, type="number", description=description
        )
    key = [
        reader.choice(item, f"a key of {name}", variables)
        for item in reader.items(entries.get("key"))
    ]
    if "empty" in entries and not rows:
        reader.error("wrong-value", "`empty` goes with `rows`", entries["empty"].span)
    keep = entries.get("keep")
    always = isinstance(keep, Scalar) and keep.text == "always"
    return Predicate(
        name=name,
        description=reader.text(entries.get("description"), "description"),
        variables=variables,
        key=tuple(dict.fromkeys(key)) or ((POSITION,) if rows else ()),
        on=reader.selectors(entries.get("on")),
        keep=() if always else reader.selectors(keep),
        keep_always=always,
        rows=rows,
        empty=reader.selectors(entries.get("empty")),
    )


def _action(reader: Reader, name: str, tree: Tree, schema: Schema) -> Action:
    entries = reader.mapping(tree, f"the action {name}", keys(shapes.Action)).entries
    predicates, variables = schema.predicates, schema.variables
    requires = [
        reader.choice(each, "a required variable", variables)
        for each in reader.items(entries.get("requires"))
    ]
    row = reader.choice(entries.get("row"), "row", predicates)
    if row and not predicates[row].key:
        reader.error(
            "wrong-value", f"{row} has neither key nor rows, so it is no list", entries["row"].span
        )
    reversible = reader.flag(entries.get("reversible"), "reversible")
    for key in ("confirm", "request", "requires") if reversible else ():
        if key in entries:
            message = f"a reversible action needs no permit, so `{key}` would guard nothing"
            reader.error("wrong-value", message, entries[key].span)
    return Action(
        name=name,
        description=reader.text(entries.get("description"), "description"),
        on=reader.selectors(entries.get("on")),
        triggers=tuple(
            Trigger(gesture, selector)
            for gesture in TRIGGERS
            for selector in reader.selectors(entries.get(gesture))
        ),
        requires=tuple(variables[each] for each in requires if each),
        clears=tuple(
            reader.choice(each, "a cleared predicate", predicates)
            for each in reader.items(entries.get("clears"))
        ),
        row=row or None,
        confirm=reader.flag(entries.get("confirm"), "confirm"),
        reversible=reversible,
        requests=tuple(_request(reader, each) for each in reader.items(entries.get("request"))),
    )


def _request(reader: Reader, tree: Tree) -> Request:
    entries = reader.mapping(tree, "a request", keys(shapes.Request)).entries
    url = reader.text(entries.get("url"), "url")
    if not url:
        message = "a request needs a url, such as {method: POST, url: /api/pay}"
        reader.error("missing-key", message, tree.span)
    method = entries.get("method")
    if isinstance(method, Scalar):
        method = Scalar(method.text.upper(), method.span)
    return Request(reader.choice(method, "method", METHODS), url)


def _phrases(reader: Reader, tree: Tree | None) -> tuple[Phrase, ...]:
    phrases = reader.mapping(tree, "phrases")
    return tuple(
        Phrase(
            text, reader.text(meaning, "a phrase's meaning"), phrases.key_spans[text], meaning.span
        )
        for text, meaning in phrases.entries.items()
    )
