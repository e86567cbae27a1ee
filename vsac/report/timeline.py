"""The steps of a run, each with what the screen then showed."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from vsac.runtime.python.verdicts import Failure

_LARGEST = (540, 1200)

# Left, top, right and bottom, as shares of the picture's width and height.
Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Picture:
    webp: bytes = field(repr=False)
    # Of the screenshot that it was made from.
    width: int
    height: int


@dataclass(frozen=True)
class Place:
    """An element that a variable is read from. It may lie outside the picture."""

    predicate: str
    variable: str
    box: Box
    in_row: bool = False
    value: Any = field(default=None, repr=False)  # in a row, to tell it from the others

    def is_behind(self, failure: Failure) -> bool:
        same = (self.predicate, self.variable) == (failure.predicate, failure.variable)
        return same and (not self.in_row or self.value == failure.observed)


@dataclass(frozen=True)
class Moment:
    text: str  # empty for the end of the run
    seconds: float
    picture: Picture | None = None
    places: tuple[Place, ...] = ()


def compact(screenshot: bytes) -> Picture | None:
    """None if it is not a picture."""
    from PIL import Image

    try:
        image = Image.open(io.BytesIO(screenshot)).convert("RGB")
    except OSError:
        return None
    size = image.size
    image.thumbnail(_LARGEST)
    image.save(webp := io.BytesIO(), "WEBP", quality=80, method=2)
    return Picture(webp.getvalue(), *size)


def locate(failure: Failure, timeline: Sequence[Moment]) -> tuple[int, list[Box]] | None:
    """The last moment that shows the element that failed, and what is in view of it."""
    pictured = [index for index, moment in enumerate(timeline) if moment.picture]
    # An earlier screen shows a value that was kept, but cannot show why one is unknown.
    for index in reversed(pictured[-1:] if failure.observed is None else pictured):
        places = [place for place in timeline[index].places if place.is_behind(failure)]
        boxes = (place.box for place in places)
        cut = [(max(a, 0), max(b, 0), min(c, 1), min(d, 1)) for a, b, c, d in boxes]
        if in_view := [box for box in cut if box[0] < box[2] and box[1] < box[3]]:
            return index, in_view
        # A row is known by its value. Any other element may have held another value before.
        if places and not places[0].in_row:
            break
    return None
