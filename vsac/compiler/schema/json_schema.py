"""A JSON Schema of app.yaml, for editors. It knows shapes; only `vsac check` knows names."""

from collections.abc import Iterable
from typing import Any

from vsac.compiler.schema.model import TARGETS
from vsac.compiler.schema.reader import PLATFORMS
from vsac.compiler.schema.variables import DUMP_NAMES, FLAG_SOURCES, TEXT_SOURCES
from vsac.compiler.value_types import TYPES
from vsac.runtime.python.driver.gestures import TARGETED, TRIGGERS

Json = dict[str, Any]

# vsac keeps every scalar as text, but an editor's YAML parser gives some another type.
_TEXT: Json = {"type": ["string", "number", "boolean"]}
_FLAG: Json = {"type": "boolean"}
_COUNT: Json = {"type": "integer", "minimum": 0}


def json_schema() -> Json:
    selector, steps = _ref("selector"), _some(_ref("step"))
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "vsac app.yaml",
        **_object(
            version={"const": 1},
            app=_told("The app's name, and so the generated package's.", _TEXT),
            description=_TEXT,
            locale=_told("A CLDR locale such as en_US, by which display text is read.", _TEXT),
            extends=_told("A schema file that this one is laid over.", _TEXT),
            targets=_told("What `vsac build` emits.", _some(_enum(TARGETS))),
            predicates=_told("What the app shows.", _each(_predicate())),
            actions=_told("The irreversible steps.", _each(_action())),
            launch=_launch(),
            setup=_told("Steps before each run.", steps),
            teardown=_told("Steps after each run.", steps),
            screens=_told("The screens; a run starts on the first.", _each(_screen())),
            popups=_each(
                _object("on", "dismiss", on=selector, dismiss=steps, screens=_some(_TEXT))
            ),
            timeouts=_object(screen=_TEXT, outcome=_TEXT, settle=_TEXT),
        ),
        "definitions": {
            "selector": _object(**_selector_keys()),
            "step": {"anyOf": [{"const": "back"}, _object(**_step_keys())]},
        },
    }


def _selector_keys() -> Json:
    selector = _ref("selector")
    return {
        "id": _told("The whole id, or the part after /.", _some(_TEXT)),
        "text": _told("The whole text, ignoring case.", _some(_TEXT)),
        "desc": _told("The accessibility label.", _some(_TEXT)),
        "css": _told("A CSS selector, on the web.", _TEXT),
        "within": _told("It lies inside a match of this.", selector),
        "has": _told("It holds a match of this.", selector),
        "after": _told("It is the next element with text after a match of this.", selector),
        "index": _told("One of the matches, from 0.", _COUNT),
        **dict.fromkeys(PLATFORMS, selector),
    }


def _variable() -> Json:
    read = _object(
        **_selector_keys(),
        **{"from": _enum((*TEXT_SOURCES, *FLAG_SOURCES, *DUMP_NAMES))},
        pattern=_told("A regular expression whose first group is the value.", _TEXT),
    )
    return _object(
        type=_enum(TYPES),
        description=_TEXT,
        read=_told("Where it is on the screen.", read),
        default=_told("Its value if a story does not say.", _some(_TEXT)),
        placeholder=_told("Text that means nothing is entered.", _some(_TEXT)),
        secret=_told("Mask it in verdicts, reports and evidence.", _FLAG),
        exact=_told("Mind case.", _FLAG),
        ignore=_told("Characters to drop before comparing.", _TEXT),
        aliases=_told("Each name with its other spellings, for ~=.", {"type": ["object", "array"]}),
        values=_some(_TEXT),
        currency={"type": "string", "pattern": "^[A-Z]{3}$"},
        prefer=_told("The year of a date that shows none.", _enum(("future", "past"))),
        clock={"enum": [12, 24]},
        words=_object(true=_some(_TEXT), false=_some(_TEXT)),
    )


def _predicate() -> Json:
    selectors = _some(_ref("selector"))
    return _object(
        description=_TEXT,
        variables=_each(_variable()),
        key=_told("The variables that tell its instances apart.", _some(_TEXT)),
        on=_told("Marks its page.", selectors),
        keep=_told("Where it is remembered.", {"anyOf": [{"const": "always"}, selectors]}),
        rows=_told("The rows of a list.", _ref("selector")),
    )


def _action() -> Json:
    selectors = _some(_ref("selector"))
    return _object(
        description=_TEXT,
        on=_told("The screen on which its triggers count.", selectors),
        **dict.fromkeys(TRIGGERS, selectors),
        requires=_told("Variables that each of its rules must pin.", _some(_TEXT)),
        clears=_told("Predicates that must be seen afresh after it.", _some(_TEXT)),
        row=_told("The list whose row it is made on.", _TEXT),
        confirm=_told("A live agent needs a person's yes as well.", _FLAG),
    )


def _launch() -> Json:
    options = _each(_TEXT)
    return _object(
        web=_object(url=_TEXT, serve=_TEXT, inject=_TEXT, options=options),
        android=_object("package", package=_TEXT, options=options),
        ios=_object("bundle", bundle=_TEXT, options=options),
    )


def _step_keys() -> Json:
    return {**dict.fromkeys((*TARGETED, "until"), _ref("selector")), "with": _TEXT, "format": _TEXT}


def _screen() -> Json:
    selector, steps = _ref("selector"), _some(_ref("step"))
    setters = [
        steps,
        _object("choose", choose=selector, open=steps),
        _object("keypad", keypad=selector, keys=_each(selector), clear=steps, format=_TEXT),
        _object("up", "down", up=selector, down=selector, limit=_COUNT),
    ]
    row = _object("row", row=_TEXT, **_step_keys())
    moves = [_TEXT, _some({"anyOf": [_ref("step"), row]})]
    return _object(
        "on",
        on=_told("Matches on this screen only.", selector),
        shows=_told("The predicates that are read here.", _some(_TEXT)),
        actions=_told("The actions that are made here.", _some(_TEXT)),
        set=_told("How to set each variable here.", _each({"anyOf": setters})),
        moves=_told("The steps or the action that lead to each screen.", _each({"anyOf": moves})),
    )


def _object(*required: str, **properties: Json) -> Json:
    shape = {"type": "object" if required else ["object", "null"], "properties": properties}
    return {**shape, "additionalProperties": False, **({"required": required} if required else {})}


def _each(value: Json) -> Json:
    return {"type": ["object", "null"], "additionalProperties": value}


def _some(item: Json) -> Json:
    return {"anyOf": [item, {"type": "array", "items": item}]}


def _enum(choices: Iterable[str]) -> Json:
    return {"enum": list(choices)}


def _ref(name: str) -> Json:
    return {"$ref": f"#/definitions/{name}"}


def _told(description: str, shape: Json) -> Json:
    # Draft 7 ignores whatever stands beside a $ref.
    return {"description": description, **({"allOf": [shape]} if "$ref" in shape else shape)}
