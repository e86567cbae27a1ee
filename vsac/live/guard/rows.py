"""Lists in a guarded session: which must be read whole, and which row a gesture is on."""

from vsac.compiler.check import Checked
from vsac.compiler.check.model import Absent, Aggregate, Constraint, Match
from vsac.runtime.python.declarations import POSITION
from vsac.runtime.python.driver.lists import RowList
from vsac.runtime.python.driver.session import Session, Stopped
from vsac.runtime.python.driver.witness import reported
from vsac.runtime.python.screen import Node, Screen


def whole_lists(checked: Checked) -> list[str]:
    """The lists of which the rules ask something that no single row can answer."""
    names = set()
    for rule in checked.by_name.values():
        for part in rule.parts:
            if isinstance(part, Absent | Aggregate):
                names.add(part.rows.predicate)
            elif isinstance(part, Match) and rule.kind == "never" and not part.tapped:
                names.add(part.predicate)
            elif isinstance(part, Constraint) and part.variable.name == POSITION:
                names.add(part.variable.predicate)
    return sorted(name for name in names if checked.schema.predicates[name].rows)


def read_lists(session: Session, lists: list[RowList]) -> None:
    """Read to their end those that are in front. An agent's word for a list is worth nothing."""
    for rows in lists:
        name, state = rows.predicate, session.monitor.state
        in_front = name in state["pages"] and name not in state["stale"]
        if in_front and (rows.may_be_outdated or not state["lists"][name]["complete"]):
            _read(session, rows)


def _read(session: Session, rows: RowList) -> None:
    try:
        rows.read()
        # Only a browser's tree has the rows that are out of view.
        if session.screen.platform != "web":
            for _ in session.scrolling("up", lambda: next((n for n, _ in rows.shown()), None)):
                session.observe()
    except Stopped as stopped:
        session.witness.note_gap(rows.predicate, str(stopped))
    session.observe()


def row_of(
    session: Session, screen: Screen, predicate: str, node: Node
) -> dict[str, object] | None:
    """What the innermost row around an element shows, as the monitor takes an attempt's target."""
    rows = dict(session.monitor.rows(screen, predicate))
    row = next((each for each in (node, *screen.ancestors(node)) if each in rows), None)
    return reported(rows[row]) if row else None
