"""The Python runtime's case table as data, for the runtimes in other languages."""

from functools import cache

from vsac.runtime.python.text import fold_letter


@cache
def case_table() -> dict[str, str]:
    """What each letter that folding changes becomes."""
    letters = (chr(code) for code in range(0x11000) if not 0xD800 <= code < 0xE000)
    return {letter: fold_letter(letter) for letter in letters if fold_letter(letter) != letter}
