"""YAML 1.2 or JSON as a tree with positions. Every scalar stays the text it was typed as."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from vsac.diagnostics import Diagnostic, InputError, Source, Span

MAX_CHARACTERS = 1_000_000
MAX_DEPTH = 50
MAX_NODES = 40_000

_CURLY_QUOTED = re.compile("[\u201c\u201e](.*)[\u201c\u201d]|\u2018(.*)\u2019", re.DOTALL)
_LAYOUT = re.compile(r"^[- \xa0]*(?:[\w.]+:[ \xa0]+)?", re.MULTILINE)


@dataclass(frozen=True)
class Scalar:
    text: str
    span: Span
    quoted: bool = False

    @property
    def is_null(self) -> bool:
        return not self.quoted and self.text in ("", "~", "null")


@dataclass(frozen=True)
class Sequence:
    items: list["Tree"]
    span: Span
    # The line on which each item is written, which for an alias is not its tree's.
    lines: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class Mapping:
    entries: dict[str, "Tree"]
    span: Span
    key_spans: dict[str, Span] = field(default_factory=dict)


Tree = Scalar | Sequence | Mapping


def parse_tree(source: Source, problems: list[Diagnostic]) -> Tree:
    """Raises InputError for bad syntax. Repeated keys are added to `problems`."""
    trees = parse_documents(source, problems)
    if len(trees) > 1:
        raise InputError(Diagnostic("yaml", "expected one document, not several", trees[1].span))
    return trees[0] if trees else Mapping({}, Span(source))


def parse_documents(source: Source, problems: list[Diagnostic]) -> list[Tree]:
    """Each document that is not empty."""
    if len(source.text) > MAX_CHARACTERS:
        message = f"the file is longer than the limit of {MAX_CHARACTERS:,} characters"
        raise InputError(Diagnostic("too-large", message, Span(source)))
    # Text copied from a web page often has no-break spaces in its indents, and after its keys.
    text = _LAYOUT.sub(lambda layout: layout[0].replace("\xa0", " "), source.text)
    try:
        return _Composer(source, YAML(typ="base", pure=True).parse(text), problems).documents()
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        message = " ".join(f"{error.problem or error.context}".split())
        if "'\\t'" in message:
            message = "YAML is indented with spaces, not tabs"
        elif error.context_mark and error.context_mark.line != mark.line:
            message += f" ({error.context} that starts on line {error.context_mark.line + 1})"
        span = Span(source, mark.line + 1, mark.column + 1)
    except ReaderError as error:
        before = text[: error.position].split("\n")
        message = f"the control character U+{error.character:04X} is not allowed"
        span = Span(source, len(before), len(before[-1]) + 1)
    except (AssertionError, ValueError, OverflowError) as error:
        message, span = f"this is not YAML 1.2: {error}", Span(source)
    raise InputError(Diagnostic("yaml", message, span))


class _Composer:
    def __init__(
        self, source: Source, stream: Iterator[events.Event], problems: list[Diagnostic]
    ) -> None:
        self.source, self.stream, self.problems = source, stream, problems
        # Each anchor's tree, with the nodes, characters and depth that an alias to it adds.
        self.anchors: dict[str, tuple[Tree, int, int, int]] = {}
        self.nodes = self.characters = self.deepest = 0

    def documents(self) -> list[Tree]:
        trees = [
            self.compose(event, 0) for event in self.stream if isinstance(event, events.NodeEvent)
        ]
        return [tree for tree in trees if not (isinstance(tree, Scalar) and tree.is_null)]

    def compose(self, event: events.Event, depth: int) -> Tree:
        assert isinstance(event, events.NodeEvent)
        start, end = event.start_mark, event.end_mark
        length = end.column - start.column if end.line == start.line else 1
        span = Span(self.source, start.line + 1, start.column + 1, max(1, length))
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                raise InputError(
                    Diagnostic("yaml", f"no anchor &{event.anchor} comes before this", span)
                )
            tree, nodes, characters, height = self.anchors[event.anchor]
            self.grow(nodes, characters, depth + height, span)
            return tree
        nodes, characters = self.nodes, self.characters
        deepest_before, self.deepest = self.deepest, 0
        self.grow(1, len(getattr(event, "value", "")), depth, span)
        if isinstance(event, events.ScalarEvent):
            tree = _scalar(event.value, bool(event.style), span)
        elif isinstance(event, events.SequenceStartEvent):
            items, lines = self.children(depth)
            tree = Sequence(items, span, lines)
        else:
            tree = self.mapping(self.children(depth)[0], span)
        if event.anchor:
            added = (self.nodes - nodes, self.characters - characters, self.deepest - depth)
            self.anchors[event.anchor] = (tree, *added)
        self.deepest = max(self.deepest, deepest_before)
        return tree

    def children(self, depth: int) -> tuple[list[Tree], list[int]]:
        children, lines = [], []
        while not isinstance(event := next(self.stream), events.CollectionEndEvent):
            children.append(self.compose(event, depth + 1))
            lines.append(event.start_mark.line + 1)
        return children, lines

    def mapping(self, children: list[Tree], span: Span) -> Mapping:
        mapping = Mapping({}, span)
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                self.problems.append(Diagnostic("yaml", "a key must be plain text", key.span))
            elif key.text in mapping.entries:
                message = f"{key.text} is already on line {mapping.key_spans[key.text].line}"
                self.problems.append(Diagnostic("repeated-key", message, key.span))
            else:
                # A value that is left out would have the place of whatever follows it.
                if isinstance(value, Scalar) and value.is_null and not value.text:
                    value = Scalar("", key.span)
                mapping.entries[key.text], mapping.key_spans[key.text] = value, key.span
        return mapping

    def grow(self, nodes: int, characters: int, depth: int, span: Span) -> None:
        self.nodes += nodes
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        for size, limit, unit in (
            (depth, MAX_DEPTH, "levels"),
            (self.nodes, MAX_NODES, "values"),
            (self.characters, MAX_CHARACTERS, "characters"),
        ):
            if size > limit:
                message = (
                    f"with its aliases expanded, the file passes the limit of {limit:,} {unit}"
                )
                raise InputError(Diagnostic("too-large", message, span))


def _scalar(text: str, quoted: bool, span: Span) -> Scalar:
    if not quoted and (curly := _CURLY_QUOTED.fullmatch(text)):
        return Scalar(curly[1] or curly[2] or "", span, quoted=True)
    # JSON writes an emoji as two escapes, which the parser leaves apart.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return Scalar(text, span, quoted)
