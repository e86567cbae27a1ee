"""Naming a system dialog that keeps an app from being seen."""

from ..screen import Screen
from ..text import clean


def obstacle(screen: Screen) -> str:
    """Words to end a failure's message with. A dialog is answered only as app.yaml says."""
    for node in screen.nodes:
        if node.id.endswith(":id/permission_message"):
            return (
                f'; Android asks "{clean(node.text)}". Say how to answer under popups'
            )
        if node.id == "android:id/aerr_close":
            return "; Android says that an app has crashed or is not responding"
    return ""
