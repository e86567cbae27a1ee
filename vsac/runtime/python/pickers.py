"""The values of Android's pickers and sliders, which no one element shows."""

import re

from .screen import Node, Screen

_CLOCK_PARTS = ("hours", "minutes", "input_hour", "input_minute", "numberpicker_input")


def read_pickers(screen: Screen) -> None:
    for node in screen.nodes:
        if node.kind.endswith(("DatePicker", "TimePicker")):
            _read_picker(screen, node)
        elif node.kind.endswith(("SeekBar", "RatingBar")):
            # It is written as Java writes it, and "1.125" would be over a thousand in German.
            node.value = node.text + "0" if re.search(r"\.[0-9]{3}$", node.text) else ""


def _read_picker(screen: Screen, picker: Node) -> None:
    inside = screen.subtree(picker)
    parts = [each.text for each in inside if each.id.split("/")[-1] in _CLOCK_PARTS]
    if picker.kind.endswith("DatePicker"):
        picker.value = " ".join(parts or [each.desc for each in inside if each.checked])
    elif len(parts) > 1:
        halves = [
            part.text
            for each in inside
            if each.id.endswith("am_pm_spinner") or (each.id.endswith("m_label") and each.checked)
            for part in screen.subtree(each)
        ]
        picker.value = " ".join([":".join(parts[:2]), *parts[2:], *halves])
    picker.doubt = "" if picker.value.strip() else "the picker does not show what is chosen"
