"""How many of the amounts, dates and times on real recorded screens read without a `pattern`.

Usage: python benchmarks/readings.py DATA [--list]

It takes each distinct text of DATA/episodes and DATA/hierarchies that has an amount, a date or a
time in it, and reads it as a variable of that type with no options but the locale en_US. A bare
whole number, such as a key of a keypad, is left out.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from vsac.compiler.lower.locales import locale_table
from vsac.runtime.python.declarations import Type, Variable
from vsac.runtime.python.hierarchy import parse_screen
from vsac.runtime.python.text import clean
from vsac.runtime.python.values import parse_value, to_json

MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
KINDS: dict[Type, str] = {
    "number": r"[$€£¥] ?\d|\d\.\d\d\b(?![.\d]| ?[kmg]b)|\d,\d{3}\b",
    "date": rf"\b{MONTH} \d\d?\b|\d+[-/]\d+[-/]\d+|\b(?:today|tomorrow|yesterday)\b",
    "time": r"\d:\d\d ?[ap]m|^[012]\d:\d\d$",
}
# The recordings' year, so that a weekday agrees with its date.
TODAY = date(2024, 5, 20)


def texts_in(data: Path) -> Iterator[str]:
    for folder in ("episodes", "hierarchies"):
        for path in sorted((data / folder).rglob("*.*")):
            if path.suffix == ".xml" or path.name.startswith("maestro"):
                for node in parse_screen(path.read_text("utf-8")).nodes:
                    yield node.text or node.desc


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--list", action="store_true", help="show each text with its value")
    arguments = parser.parse_args()
    shown, unknown = Counter[str](), Counter[str]()
    for text in dict.fromkeys(texts_in(arguments.data)):
        for kind, pattern in KINDS.items():
            if re.search(pattern, clean(text), re.IGNORECASE):
                value = parse_value(Variable(kind), text, locale_table("en_US"), TODAY, True)
                shown[kind] += 1
                unknown[kind] += value is None
                if arguments.list:
                    print(f"{kind:6} {to_json(value)!s:10} {clean(text)}")
    for kind, count in shown.items():
        print(f"{kind}: {unknown[kind]} of {count} unknown")
    print(f"all: {unknown.total()} of {shown.total()}, {unknown.total() / shown.total():.0%}")


if __name__ == "__main__":
    main()
