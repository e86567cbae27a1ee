"""The text of a .vsa file: parsing it and printing it."""

from vsac.syntax.parser import parse
from vsac.syntax.printer import format_program

__all__ = ["format_program", "parse"]
