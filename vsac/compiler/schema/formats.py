"""The display formats that a setter may name."""

import re

from vsac.runtime.python.driver.formats import FIELD, NUMBER

_FIELDS = {
    "date": ("yyyy", "yy", "MMMM", "MMM", "MM", "M", "dd", "d", "EEEE", "EEE"),
    "time": ("HH", "H", "hh", "h", "mm", "ss", "a"),
}


def format_problem(format: str, type: str) -> str | None:
    """What is wrong with this format for a variable of this type, if anything."""
    if type == "number":
        return None if re.fullmatch(NUMBER, format) else "a number's format is like 0, 0.00 or 0,00"
    if type not in _FIELDS:
        return f"only a number, a date or a time takes a format, and this variable is {type}"
    fields = [match[0] for match in re.finditer(FIELD, format)]
    if fields and set(fields) <= set(_FIELDS[type]):
        return None
    return f"a {type}'s format is made of {' '.join(_FIELDS[type])}, and no other letters"
