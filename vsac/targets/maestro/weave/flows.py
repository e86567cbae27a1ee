"""A flow file: its commands with their places, and edits that leave every other line as written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from vsac.compiler.schema.tree import Mapping, Scalar, Sequence, Tree, parse_documents
from vsac.diagnostics import Diagnostic, InputError, Source, Span
from vsac.files import read_bytes, read_source

# Ends each line that weaving adds, so that weaving again starts from the flow as it was.
MARK = "  # added by vsac"
NO_RETRY = "retryTapIfNoChange"

_DIRECTIVE = re.compile(r"(?:^|\s)#\s*vsac:\s*(.*?)\s*$")
_DASH = re.compile(r"( *)-(?: |$)")


def error(code: str, message: str, span: Span) -> InputError:
    return InputError(Diagnostic(code, message, span))


@dataclass(frozen=True)
class Step:
    """One command of a flow."""

    flow: "Flow"
    name: str
    value: Tree | None
    line: int
    # The line of its dash and the indent of that, unless it stands in [ ].
    place: tuple[int, int] | None

    @property
    def span(self) -> Span:
        text = self.flow.source.lines[self.line - 1]
        return Span(
            self.flow.source, self.line, len(text) - len(text.lstrip()) + 1, len(text.strip())
        )

    def option(self, key: str) -> Tree | None:
        return self.value.entries.get(key) if isinstance(self.value, Mapping) else None

    def text(self, key: str, short_form: bool = False) -> str:
        """An option as text. With `short_form`, `- runFlow: a.yaml` stands for `file: a.yaml`."""
        found = self.value if short_form and isinstance(self.value, Scalar) else self.option(key)
        return found.text if isinstance(found, Scalar) else ""

    def is_on(self, key: str) -> bool:
        return self.text(key).lower() not in ("", "false", "no", "off")

    @property
    def directive(self) -> str:
        """What a `# vsac: …` comment says, on the command's first lines or just above them."""
        first = self.flow.comments_above(self.place[0] if self.place else self.line)
        spans = self.value.key_spans.values() if isinstance(self.value, Mapping) else ()
        last = max([self.line, *(span.line for span in spans)])
        for line in self.flow.source.lines[first - 1 : last]:
            found = _DIRECTIVE.search(line)
            # Inside quotes it is the app's text, and not a comment.
            if found and not any(line[: found.start()].count(quote) % 2 for quote in "\"'"):
                return found[1]
        return ""


class Flow:
    def __init__(self, path: Path) -> None:
        self.path = path
        written = read_source(path)
        self.newline = "\r\n" if b"\r\n" in read_bytes(path) else "\n"
        self._added = {n for n, line in enumerate(written.lines, 1) if line.rstrip().endswith(MARK)}
        # Blanked and not removed, so that errors name the lines that the user sees.
        lines = ["" if n in self._added else line for n, line in enumerate(written.lines, 1)]
        self.source = Source(written.name, "\n".join(lines))
        problems: list[Diagnostic] = []
        documents = parse_documents(self.source, problems)
        if problems:
            raise InputError(problems)
        match documents:
            case [Mapping() as header, Sequence() as body] if body.items:
                self.header, self.body = header, body
            case [Sequence() as body] if body.items:
                self.header, self.body = Mapping({}, body.span), body
            case _:
                message = "a flow is a header with appId or url, then ---, then a list of commands"
                raise error("bad-flow", message, Span(self.source))
        self._before: dict[int, list[str]] = {}
        self._replaced: dict[int, str] = {}

    def steps(self, tree: Tree | None) -> Iterator[Step]:
        if tree is None or (isinstance(tree, Scalar) and tree.is_null):
            return
        if not isinstance(tree, Sequence):
            raise error("bad-flow", "expected a list of commands", tree.span)
        bracketed = self.source.lines[tree.span.line - 1][tree.span.column - 1 :].startswith("[")
        for item, line in zip(tree.items, tree.lines, strict=True):
            place = None if bracketed else self._dash(line)
            if isinstance(item, Scalar):
                yield Step(self, item.text, None, line, place)
            elif isinstance(item, Mapping) and len(item.entries) == 1:
                yield Step(self, *next(iter(item.entries.items())), line, place)
            else:
                message = "a command is a name, or one name with its options indented below it"
                raise error("bad-flow", message, item.span)

    def _dash(self, line: int) -> tuple[int, int] | None:
        for number in range(line, 0, -1):
            text = self.source.lines[number - 1]
            if dash := _DASH.match(text):
                return number, len(dash[1])
            if number < line and text.strip() and not text.lstrip().startswith("#"):
                break
        return None

    def comments_above(self, line: int) -> int:
        """The first line of the comments that stand directly above a line."""
        lines = self.source.lines
        first = number = line
        while number > 1 and (
            number - 1 in self._added or lines[number - 2].lstrip().startswith("#")
        ):
            number -= 1
            first = first if number in self._added else number
        return first

    def insert_before(self, step: Step, commands: list[str]) -> None:
        if step.place is None:
            message = "a guard cannot go inside [ ]; write these commands one a line, after dashes"
            raise error("cannot-weave", message, step.span)
        self._insert(self.comments_above(step.place[0]), step.place[1], commands)

    def append(self, commands: list[str]) -> None:
        *_, last = self.steps(self.body)
        self.insert_before(last, [])
        lines = self.source.lines
        used = [n for n, line in enumerate(lines, 1) if line.strip() not in ("", "...", "---")]
        self._insert(used[-1] + 1, last.place[1] if last.place else 0, commands)

    def append_to_hook(self, name: str, commands: list[str]) -> None:
        """Nothing is added to a header, or a hook, that is written in brackets."""
        lines, keys = self.source.lines, self.header.key_spans
        ends = [n for n, line in enumerate(lines, 1) if line.startswith("---")]
        ends = [n for n in ends if self.header.span.line < n <= self.body.span.line]
        if not ends or any(span.column > 1 for span in keys.values()):
            return
        if name not in keys:
            self._insert(ends[0], 0, [f"{name}:", *(f"  {each}" for each in commands)])
            return
        first = next(self.steps(self.header.entries[name]), None)
        if first and first.place:
            later = [span.line for span in keys.values() if span.line > keys[name].line]
            self._insert(min([*later, ends[0]]), first.place[1], commands)

    def _insert(self, line: int, indent: int, commands: list[str]) -> None:
        self._before.setdefault(line, []).extend(f"{' ' * indent}{each}{MARK}" for each in commands)

    def turn_off_retry(self, step: Step) -> None:
        """Maestro may tap twice if the screen does not change, and did by default before 1.41."""
        value, retry = step.value, step.option(NO_RETRY)
        if isinstance(retry, Scalar) and not step.is_on(NO_RETRY):
            return
        assert value
        span = (retry or value).span
        line, at = self.source.lines[span.line - 1], span.column - 1
        head, own, tail = line[:at], line[at : at + span.length], line[at + span.length :]
        if (
            line[at] in "&!|>"
            or span.line < step.line
            or (isinstance(value, Scalar) and span.length == 1 < len(value.text))
        ):
            message = f"write this tap's selector in place, or give it `{NO_RETRY}: false`"
            raise error("cannot-weave", message, step.span)
        if retry:
            line = f"{head}false{tail}"
        elif isinstance(value, Scalar):
            pad = " " * (line.find(step.name) + 2 if span.line == step.line else at)
            line = f"{head.rstrip()}\n{pad}text: {own}{tail}\n{pad}{NO_RETRY}: false".lstrip("\n")
        elif line[at] == "{":
            line = f"{head}{{{NO_RETRY}: false, {line[at + 1 :].lstrip()}"
        else:
            line = f"{head}{NO_RETRY}: false\n{line}"
        self._replaced[span.line] = line

    def woven(self) -> str:
        lines = []
        for number, line in enumerate(self.source.lines, 1):
            lines += self._before.get(number, [])
            if number not in self._added:
                lines.append(self._replaced.get(number, line))
        if beyond := self._before.get(len(self.source.lines) + 1):
            lines += [*beyond, ""]
        return "\n".join(lines).replace("\n", self.newline)
