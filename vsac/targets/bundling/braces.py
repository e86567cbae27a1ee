"""Cutting formatted JavaScript and Java into the parts that a bundle keeps or leaves out."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from vsac.targets.bundling import ClashError, reachable
from vsac.targets.bundling.features import Unused

_COMMENT = re.compile(r"^ *(?://.*|/\*(?s:.*?)\*/)\n", re.MULTILINE)
_DOC_COMMENT = re.compile(r"^ */\*\*(?s:.*?)\*/\n", re.MULTILINE)
_STRING = re.compile(r'"(?:\\.|[^"\\\n])*"')
_CONTINUES = re.compile(r"[ })\]]|else\b|$")
_IF = re.compile(r"if \((.*?)\)(?: \{$|\n| (?=[a-zA-Z]))", re.DOTALL | re.MULTILINE)
# A statement whose value is `a ? b : c`, with no other colon before the last part.
_CHOICE = re.compile(r"(return |[\w ]+ = )([^?\n]+) \? [^?:\n]+ : ([^\n]+;\n+)")
_TYPE_SWITCH = re.compile(r"switch \((?:variable\.)?type\)")


@dataclass(frozen=True)
class Part:
    """A top-level definition, or a member or the end of a class."""

    text: str
    # The words that kept code must hold for it to be kept: its own name, and its class's.
    needs: frozenset[str]
    # In Java, its class, whose methods it may call without a dot.
    owner: str = ""


def words_in(*texts: str) -> set[str]:
    return {word for text in texts for word in re.findall(r"\w+", text)}


def kept(parts: Iterable[Part], code: str) -> list[Part]:
    """Any word of the generated `code` may name a definition or a method."""
    roots = _in_any_role(words_in(code), "{}", ".{}", "new {}") | _qualified(code)
    return reachable(parts, roots, lambda part: set(part.needs), _uses)


@cache
def _uses(part: Part) -> set[str]:
    """Names that stand alone, and with a dot, those that may be a method's."""
    code = re.sub(r'"\w+"', "", without_comments(part.text)).replace("...", " ")
    if not part.owner:
        made = {f"new {name}" for name in re.findall(r"\b(?:new|extends) (\w+)", code)}
        return made | set(re.findall(r"\.?\w+", code)) | _qualified(code)
    called = re.findall(r"\w+(?=\()|(?<=::)\w+", code)
    bare = re.findall(r"(?<![.\w])\w+(?=\()", code)
    methods = {*(f".{name}" for name in called), *(f"{part.owner}.{name}" for name in bare)}
    return _in_any_role(words_in(code), "{}", "new {}") | methods | _qualified(code)


def _in_any_role(words: set[str], *forms: str) -> set[str]:
    return {form.format(word) for word in words for form in forms}


def _qualified(code: str) -> set[str]:
    return {".".join(each) for each in re.findall(r"\b(?=([A-Z]\w*)\s*(?:\.|::)(\w+))", code)}


def without_strings(source: str) -> str:
    """For generated code, whose strings are the only place where quotes stand."""
    return _STRING.sub('""', source)


def claim(owners: dict[str, str], name: str, source: str) -> None:
    if owners.setdefault(name, source) != source:
        raise ClashError(name, owners[name], source)


def without_comments(source: str, keep_docs: bool = False) -> str:
    return _COMMENT.sub(lambda x: x[0] * bool(keep_docs and _DOC_COMMENT.match(x[0])), source)


def statements(source: str) -> list[str]:
    """Those that start in the first column, each with what leads up to it and its blank lines."""
    found: list[str] = []
    leading = False
    for line in source.splitlines(keepends=True):
        if found and (leading or _CONTINUES.match(line)):
            found[-1] += line
        else:
            found.append(line)
        leading = line.startswith(("@", "/**", " *"))
    return found


def class_parts(name: str, source: str, method: re.Pattern[str] | None) -> Iterator[Part]:
    """`method` finds the name of a member that is kept only if something mentions it."""
    head, brace, rest = source.rstrip().partition("{\n")
    yield Part(head + brace, frozenset([name]))
    for member in statements(textwrap.dedent(rest.removesuffix("}"))):
        match = method and method.match(member)
        # A static method is called by its class's name, and any other needs an instance.
        is_static = match and "static " in match[0]
        own = [f"{name}.{match[1]}" if is_static else f".{match[1]}"] if match else []
        owner = name if is_static else f"new {name}"
        yield Part(textwrap.indent(member, "  "), frozenset([owner, *own]))
    yield Part("}\n\n" * bool(brace) or "\n\n", frozenset([name]))


def joined(parts: Iterable[Part]) -> str:
    return re.sub(r"\n\n+(?= *\}\n)", "\n", "".join(each.text for each in parts)).rstrip() + "\n"


def pruned(source: str, unused: Unused, in_switch: bool = False) -> str:
    """Without the branches that the app never takes."""
    found: list[str] = []
    for statement in statements(source):
        if in_switch and _is_dead_case(statement, unused, found[-1] if found else ""):
            continue
        statement = _live_branch(statement, unused)
        switches = bool(_TYPE_SWITCH.match(statement))
        # Each run of indented lines is a block of its own.
        found.append(
            re.sub(
                r"(?m)^  .*\n(?:(?:  .*)?\n)*",
                lambda block, switches=switches: _inside(block[0], unused, switches),  # type: ignore[misc]
                statement,
            )
        )
    return "".join(found)


def _inside(block: str, unused: Unused, in_switch: bool) -> str:
    if not re.search(r"if \(|case | \? ", block):
        return block
    inner = re.sub("(?m)^  ", "", block)
    return textwrap.indent(pruned(inner, unused, in_switch), "  ")


def _is_dead_case(statement: str, unused: Unused, before: str) -> bool:
    label = re.match(r'case "?(\w+)"?:', statement)
    # A label with no body of its own shares the next one's.
    return bool(label and label[1].lower() in unused.names and not before.endswith(":\n"))


def _live_branch(statement: str, unused: Unused) -> str:
    choice = _CHOICE.fullmatch(statement)
    if choice and unused.rules_out(choice[2]):
        return choice[1] + choice[3]
    match = _IF.match(statement)
    if not match or match[1].count("(") != match[1].count(")") or not unused.rules_out(match[1]):
        return statement
    otherwise = re.search(r"^(?:\} )?else (.*)", statement, re.MULTILINE | re.DOTALL)
    if not otherwise:
        return ""
    # A block is left where it is, since its names may be taken outside it.
    return statement if otherwise[1][0] == "{" else _live_branch(otherwise[1], unused)
