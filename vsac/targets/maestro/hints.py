"""On a phone Maestro copies an empty field's hint as its text, so app.yaml must name the hint."""

from collections.abc import Collection, Iterator

from vsac.compiler.check import Checked
from vsac.compiler.check.model import Constraint, Current, Remembered
from vsac.runtime.python.driver.navigation import Enter
from vsac.runtime.python.selectors import Selector
from vsac.targets.maestro.selectors import refuse

_PINNING = ("=", "~=", "in")


def require_hints(
    checked: Checked, platform: str, read: Collection[str], typed_into: Collection[Selector]
) -> None:
    """`read` names the variables that the flow reads."""
    if platform == "web":
        return
    fields = [each.on(platform) for each in (*typed_into, *_gullible_fields(checked, platform))]
    for variable in map(checked.schema.variables.__getitem__, read):
        is_text = variable.read and variable.read.source in ("", "text")
        is_field = variable.read and variable.read.selector.on(platform) in fields
        if is_text and is_field and not variable.placeholders:
            problem = "it copies an empty field's hint as if it were the value; give the hint as "
            problem += '`placeholder`, or `placeholder: ""` if it has none'
            raise refuse(checked.schema, variable.qualified, problem)


def _gullible_fields(checked: Checked, platform: str) -> Iterator[Selector]:
    """The fields that app.yaml knows of, and of which a rule would accept almost any hint."""
    pinned = {id(c) for rule in checked.rules for c in rule.constraints if c.op in _PINNING}
    parts = [p for rule in checked.by_name.values() for p in rule.parts if id(p) not in pinned]
    variables = [p.variable for p in parts if isinstance(p, Constraint | Current | Remembered)]
    for page in checked.schema.navigation.screens.values():
        for variable in variables:
            setter = page.setters.get((variable.predicate, variable.name))
            if isinstance(setter, Enter) and variable.read and variable.predicate in page.shows:
                shown = variable.read.selector
                filled = [s.target for s in setter.steps if s.gesture == "fill"]
                if any(_may_be_one(shown, field, platform) for field in filled):
                    yield shown


def _may_be_one(shown: Selector, field: Selector | None, platform: str) -> bool:
    """Two ids tell a label from a field, unless one of them is said to wrap the other."""
    first, second = (each and each.on(platform) for each in (shown, field))
    if not (first and second and isinstance(first.id, str) and isinstance(second.id, str)):
        return True
    return any(
        not isinstance(part.id, str) or _short(part.id) == _short(name)
        for name, other in ((first.id, second), (second.id, first))
        for part in other.parts()
        if part.id
    )


def _short(name: str) -> str:
    return name.rpartition("/")[2].lower()
