"""Naming what stands in a run's way: a system dialog, a busy page, or the app's own complaint."""

from collections.abc import Iterator

from ..reading import shown_text
from ..text import clean
from .device import WebScreen
from .session import Session
from .signs import errors_shown


def obstacle(session: Session) -> str:
    """Words to end a failure's message with."""
    return "".join(f"; {words}" for words in _obstacles(session))


def _obstacles(session: Session) -> Iterator[str]:
    screen, gaps = session.screen, session.witness.gaps
    for node in screen.nodes:
        # A dialog is answered only as app.yaml says.
        if node.id.endswith(":id/permission_message"):
            yield f'Android asks "{clean(node.text)}". Say how to answer under popups'
        if node.id == "android:id/aerr_close":
            yield "Android says that an app has crashed or is not responding"
    if screen.busy:
        yield f"the page is still busy: {screen.busy}"
    for name, gap in gaps.items():
        if gap != screen.busy:
            yield f"the {name} list may not be whole: {gap}"
    declared = [node for each in session.profile.errors for node in session.find(each)]
    texts = [clean(shown_text(screen, node)) for node in declared]
    error = next(filter(None, [*texts, *errors_shown(screen, alerts=True).values()]), "")
    if error and not any(error in gap for gap in (screen.busy, *gaps.values())):
        yield f'the app says "{error}"'
    if isinstance(screen, WebScreen):
        yield from screen.notices
