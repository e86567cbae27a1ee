"""The VeriSafe Agent format, rewritten as the tree of an app.yaml."""

from pathlib import PurePath

from vsac.compiler.schema.reader import Reader
from vsac.compiler.schema.tree import Mapping, Scalar, Sequence, Tree

_TYPES = {
    "string": "text",
    "integer": "number",
    "int": "number",
    "float": "number",
    "bool": "boolean",
}
_RENAMED = {
    "type": "type",
    "enum_values": "values",
    "description": "description",
    "detail": "description",
}


def is_verisafe(root: Mapping) -> bool:
    return "predicates" not in root.entries and any(
        isinstance(tree, Mapping) and isinstance(tree.entries.get("variables"), Sequence)
        for tree in root.entries.values()
    )


def convert(reader: Reader, root: Mapping) -> Mapping:
    predicates: dict[str, Tree] = {
        name: _predicate(reader, name, tree) for name, tree in root.entries.items()
    }
    app = Scalar(PurePath(root.span.source.name).stem, root.span)
    return _mapping(
        {"app": app, "predicates": Mapping(predicates, root.span, root.key_spans)}, root
    )


def _predicate(reader: Reader, name: str, tree: Tree) -> Mapping:
    entries = reader.mapping(tree, name, ("description", "variables", "key_arg_name")).entries
    key = [item for item in reader.items(entries.get("key_arg_name")) if not _is_null(item)]
    variables: dict[str, Tree] = {}
    for item in reader.items(entries.get("variables")):
        fields = reader.mapping(item, "a variable", ("name", "is_key", *_RENAMED)).entries
        if "name" not in fields:
            reader.error("missing-key", "this variable needs a name", item.span)
            continue
        variable = reader.text(fields["name"], "name")
        if variable in variables:
            reader.error("repeated-key", f"{name} already has {variable}", fields["name"].span)
        if reader.flag(fields.get("is_key"), "is_key"):
            key.append(fields["name"])
        kept = {
            _RENAMED[old]: fields[old]
            for old in _RENAMED
            if old in fields and not _is_null(fields[old])
        }
        if isinstance(kind := kept.get("type"), Scalar):
            kept["type"] = Scalar(_TYPES.get(kind.text.lower(), kind.text.lower()), kind.span)
        variables[variable] = _mapping(kept, item)
    converted: dict[str, Tree] = {
        "variables": _mapping(variables, tree),
        "key": Sequence(key, tree.span),
    }
    if "description" in entries:
        converted["description"] = entries["description"]
    return _mapping(converted, tree)


def _is_null(tree: Tree) -> bool:
    if isinstance(tree, Sequence):
        return not tree.items
    return isinstance(tree, Scalar) and (tree.is_null or not tree.text)


def _mapping(entries: dict[str, Tree], at: Tree) -> Mapping:
    return Mapping(entries, at.span, {key: tree.span for key, tree in entries.items()})
