"""From a checked program to the guard IR that every back end prints."""

from vsac.compiler.lower.rules import lower

__all__ = ["lower"]
