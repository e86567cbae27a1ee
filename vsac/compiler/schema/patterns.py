"""`pattern`: the regular expressions that mean the same in Python, JavaScript and Java.

`translate` spells out every shorthand, and refuses what could backtrack for long.
"""

import re
from dataclasses import dataclass

from vsac.runtime.python.reading import MAX_PATTERN_TEXT

MAX_LENGTH = 300
# Two loops that compete for the same characters, and a few choices, are fine. Three are not.
MAX_WAYS = 4 * MAX_PATTERN_TEXT**2

# Text is cleaned before it is matched, so the only space in it is the plain one.
_SHORTHANDS = {"d": "0-9", "w": "A-Za-z0-9_", "s": " "}
_SYNTAX = set("\\^$.|?*+()[]{}")
_QUANTIFIER = re.compile(r"(?:([?*+])|\{([0-9]{1,3})(,([0-9]{0,3}))?\})(\??)")


class PatternError(ValueError):
    pass


@dataclass(frozen=True)
class _Piece:
    text: str
    # How many ways there are to match it at one place, and whether it matches a single character.
    ways: int = 1
    single: bool = False
    loops: bool = False
    # For a loop or a required character: the class of the character.
    repeats: str = ""
    optional: bool = False


def translate(pattern: str) -> str:
    if len(pattern) > MAX_LENGTH:
        raise PatternError(f"it is longer than {MAX_LENGTH} characters")
    parser = _Parser(pattern)
    piece = parser.alternatives()
    if parser.at < len(pattern):
        raise PatternError("a ) has no ( before it")
    if not parser.groups:
        raise PatternError("it needs a group in brackets, such as (\\d+), to mark the value")
    if piece.ways > MAX_WAYS:
        raise PatternError("it could backtrack for too long; use fewer .* and be specific")
    return piece.text


class _Parser:
    def __init__(self, pattern: str) -> None:
        self.pattern, self.at, self.groups, self.depth = pattern, 0, 0, 0

    def take(self, text: str) -> bool:
        found = self.pattern.startswith(text, self.at)
        self.at += len(text) if found else 0
        return found

    def next(self, missing: str) -> str:
        if self.at == len(self.pattern):
            raise PatternError(missing)
        self.at += 1
        return self.pattern[self.at - 1]

    def alternatives(self) -> _Piece:
        options = [self.sequence()]
        while self.take("|"):
            options.append(self.sequence())
        if len(options) == 1:
            return options[0]
        text = "|".join(option.text for option in options)
        return _Piece(text, sum(option.ways for option in options), loops=True)

    def sequence(self) -> _Piece:
        pieces = []
        while self.pattern[self.at : self.at + 1] not in ("", "|", ")"):
            pieces.append(self.quantified(self.atom()))
        ways = 1
        for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
            ways *= 1 if following and _stops_at(piece, following) else piece.ways
        alone = pieces[0] if len(pieces) == 1 else _Piece("")
        text = "".join(piece.text for piece in pieces)
        loops = any(piece.loops for piece in pieces)
        return _Piece(text, ways, False, loops, alone.repeats, alone.optional or not pieces)

    def quantified(self, atom: _Piece) -> _Piece:
        match = _QUANTIFIER.match(self.pattern, self.at)
        if not match:
            return atom
        self.at = match.end()
        sign, low, comma, high, _ = match.groups()
        least = int(low) if low else int(sign == "+")
        endless = sign in ("*", "+") or (comma and not high)
        most = MAX_PATTERN_TEXT if endless else int(high or low or 1)
        if atom.text in ("^", "$") or most < least:
            raise PatternError(f"{atom.text}{match[0]} repeats nothing")
        if most > 1 and (atom.loops or atom.optional):
            raise PatternError(
                f"a repeat inside a repeat, as in {atom.text}{match[0]}, can backtrack for ever"
            )
        ways = atom.ways + 1 if most == 1 > least else atom.ways * (most - least + 1)
        repeats = atom.repeats if atom.single else ""
        return _Piece(
            atom.text + match[0], ways, False, atom.loops or most > least, repeats, not least
        )

    def atom(self) -> _Piece:
        char = self.next("")
        if char == "(":
            return self.group()
        if char in "^$":
            return _Piece(char, optional=True)
        if char in "?*+{}]":
            raise PatternError(
                f"write \\{char} for a plain {char}; here it has nothing to repeat or close"
            )
        if char == "[":
            text = self.character_class()
        elif char == "\\":
            letter = self.escaped("dwsDWS")
            ranges = _SHORTHANDS.get(letter.lower())
            text = f"[{'^' * letter.isupper()}{ranges}]" if ranges else escape(letter)
        else:
            text = char
        return _Piece(text, single=True, repeats=text)

    def group(self) -> _Piece:
        opening = "(?:" if self.take("?:") else "("
        if self.take("?"):
            raise PatternError("look-around, flags and named groups differ between targets")
        self.groups += opening == "("
        self.depth += 1
        if self.depth > 20:
            raise PatternError("its groups are nested too deep")
        inner = self.alternatives()
        self.depth -= 1
        if not self.take(")"):
            raise PatternError("a ( is never closed")
        return _Piece(
            f"{opening}{inner.text})", inner.ways, False, inner.loops, inner.repeats, inner.optional
        )

    def character_class(self) -> str:
        text = "[^" if self.take("^") else "["
        while (char := self.next("a [ is never closed")) != "]":
            if char == "\\" and (char := self.escaped("dws")) in _SHORTHANDS:
                text += _SHORTHANDS[char]
                continue
            text += _in_class(char)
            if not self.pattern.startswith("-]", self.at) and self.take("-"):
                end = self.next("a [ is never closed")
                end = self.escaped("") if end == "\\" else end
                if end < char:
                    raise PatternError(f"the range {char}-{end} runs backwards")
                text += f"-{_in_class(end)}"
        if text in ("[", "[^"):
            raise PatternError("a class in [ ] is empty")
        return text + "]"

    def escaped(self, letters: str) -> str:
        char = self.next("it ends in a backslash")
        if char.isalnum() and char not in letters:
            raise PatternError(
                f"\\{char} differs between targets; use \\d, \\w, \\s or a class in [ ]"
            )
        return char


def _stops_at(loop: _Piece, following: _Piece) -> bool:
    """Whether a loop can end in one place only, because what must follow is not of its class."""
    if not loop.repeats or not following.repeats or following.optional:
        return False
    samples = {*map(chr, range(32, 127)), "\ue000", *loop.repeats, *following.repeats}
    first, second = re.compile(loop.repeats), re.compile(following.repeats)
    return not any(first.match(char) and second.match(char) for char in samples)


def escape(text: str) -> str:
    """A pattern that matches just this text."""
    return "".join(f"\\{char}" if char in _SYNTAX else char for char in text)


def _in_class(char: str) -> str:
    # Java gives && a meaning in a class, and JavaScript refuses \&.
    return f"\\x{ord(char):02x}" if char in "&~|" else f"\\{char}" if char in "\\]^-[" else char
