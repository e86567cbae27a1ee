"""What an app declares, as Android has it; and what Android lacks."""

import re
from dataclasses import replace
from functools import lru_cache

from vsac.compiler.schema import Schema
from vsac.diagnostics import Diagnostic, InputError
from vsac.runtime.python.driver.navigation import Launch
from vsac.runtime.python.driver.plan import Open, Value
from vsac.runtime.python.selectors import Selector

# The name goes into a shell command on the device.
_PACKAGE = re.compile(r"[A-Za-z][A-Za-z0-9_]*(\.[A-Za-z][A-Za-z0-9_]*)*")
_ADVICE = "write `{web: …, android: …}`"


def refuse(schema: Schema, message: str) -> InputError:
    return InputError(Diagnostic("inexpressible", message, schema.span))


def launch_on_android(schema: Schema) -> Launch:
    launch = schema.navigation.launch.get("android")
    if launch is None:
        message = "UI Automator tests need `launch: {android: {package: …}}`"
        raise InputError(Diagnostic("no-launch", message, schema.span))
    if not _PACKAGE.fullmatch(launch.target):
        raise refuse(schema, f"{launch.target} is not the name of an Android package")
    return launch


def link_on_android(step: Open, schema: Schema) -> Value:
    if link := dict(step.links).get("android"):
        return link
    raise refuse(schema, f"a deep link has no form for Android; {_ADVICE}")


def require_gesture(gesture: str, schema: Schema) -> None:
    if gesture == "hover":
        raise refuse(schema, "a finger cannot `hover`, so Android cannot take this step")


def on_android(selector: Selector, schema: Schema) -> Selector | None:
    """None if it is only for other platforms, so that it matches nothing here."""
    chosen = selector.on("android")
    if chosen is None:
        return None
    if chosen.css:
        raise refuse(schema, f"Android cannot match css: {chosen.css}; {_ADVICE}")
    inner = {name: getattr(chosen, name) for name in ("within", "has", "after")}
    resolved = {name: on_android(each, schema) for name, each in inner.items() if each}
    return replace(chosen, **resolved) if all(resolved.values()) else None  # type: ignore[arg-type]


def needed_on_android(selector: Selector, schema: Schema) -> Selector:
    if chosen := on_android(selector, schema):
        return chosen
    raise refuse(schema, f"Android cannot match a selector that is for other platforms; {_ADVICE}")


@lru_cache(maxsize=16)
def refuse_css_in_predicates(schema: Schema) -> None:
    for predicate in schema.predicates.values():
        for selector in predicate.selectors:
            on_android(selector, schema)
