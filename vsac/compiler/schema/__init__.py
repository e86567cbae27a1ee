"""app.yaml: what an app declares."""

from vsac.compiler.schema.loader import parse_schema
from vsac.compiler.schema.model import Action, Predicate, Schema, Trigger, Variable

__all__ = ["Action", "Predicate", "Schema", "Trigger", "Variable", "parse_schema"]
