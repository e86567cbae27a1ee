"""The text of a .vsa file: parsing it and printing it."""

from vsac.compiler.syntax.parser import parse
from vsac.compiler.syntax.printer import format_program

__all__ = ["format_program", "parse"]
