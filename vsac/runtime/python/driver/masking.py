"""Finding secrets in texts and on screens, however the app has grouped or split them."""

import re
from collections.abc import Iterable, Iterator

from ..screen import Node, Screen
from ..verdicts import MASK
from .device import control_of

# A shorter secret or piece is masked only where it stands alone, or "1" would take a part of "R1".
LONG = 4
# How many words, such as "Word 2:", may stand between two pieces.
_GAP = 3
_WORD = re.compile(r"[^\W_]+")


class Secrets:
    def __init__(self, texts: Iterable[str] = ()) -> None:
        self.texts: frozenset[str] = frozenset()
        self._bare: set[str] = set()
        self._pattern = re.compile("(?!)")
        self.update(texts)

    def __contains__(self, text: object) -> bool:
        return text in self.texts

    def add(self, text: str) -> None:
        self.update([text])

    def update(self, texts: Iterable[str]) -> None:
        if new := set(filter(str.strip, texts)) - self.texts:
            self.texts |= new
            self._bare = {each for each in map(_bare, self.texts) if len(each) >= LONG}
            longest = sorted(self.texts, key=lambda text: (-len(text), text))
            self._pattern = re.compile("|".join(map(_pattern, longest)), re.IGNORECASE)

    def masked(self, text: str) -> str:
        """Less each secret, and each group of its digits, such as the last four."""
        if not self.texts:
            return text
        text = self._pattern.sub(MASK, text)
        return _WORD.sub(lambda word: MASK if self._is_piece(word[0]) else word[0], text)

    def echoes(self, screen: Screen) -> list[Node]:
        """The elements that show a secret, or spell one between them."""
        if not self.texts:
            return []
        pieces = self.pieces(screen)
        return [
            node
            for node in screen.nodes
            if node in pieces or any(self.masked(text) != text for text in _texts(node))
        ]

    def pieces(self, screen: Screen) -> set[Node]:
        """The elements that spell a secret between them, as the boxes of a code do."""
        words = [
            (word.casefold(), node)
            for node in (screen.nodes if self._bare else ())
            if not _is_key(screen, node)
            for word in _WORD.findall(node.value * (not node.children) or node.text or node.desc)
        ]
        chains = (chain for secret in self._bare for chain in _chains(words, secret))
        return {node for chain in chains for node in chain}

    def _is_piece(self, word: str) -> bool:
        return (
            len(word) >= LONG
            and not word.isalpha()
            and any(word.casefold() in secret for secret in self._bare)
        )


def _chains(words: list[tuple[str, Node]], secret: str) -> Iterator[list[Node]]:
    for start, (first, node) in enumerate(words):
        if first == secret or not secret.startswith(first):
            continue
        chain, rest, last = [node], secret[len(first) :], start
        for at in range(start + 1, len(words)):
            if not rest or at - last > _GAP + 1:
                break
            word, node = words[at]
            if rest.startswith(word):
                chain, rest, last = [*chain, node], rest[len(word) :], at
        if not rest:
            yield chain


def _is_key(screen: Screen, node: Node) -> bool:
    """To paint over some keys of a keypad would give the secret away."""
    if len(node.text or node.desc) != 1 or node.editable:
        return False
    control = control_of(screen, node)
    return bool(control) and len(screen.subtree(control or node)) <= 3


def _texts(node: Node) -> list[str]:
    texts = (node.text, node.value, node.desc, node.hint, *node.attributes.values())
    return [text for text in texts if text]


def _bare(text: str) -> str:
    return "".join(_WORD.findall(text)).casefold()


def _pattern(secret: str) -> str:
    exact, letters = re.escape(secret), "".join(_WORD.findall(secret))
    if len(secret) < LONG:
        return rf"(?<!\w){exact}(?!\w)"
    # Card numbers and codes are grouped in many ways.
    return exact + "|" + r"[\W_]*".join(letters) if len(letters) >= LONG else exact
