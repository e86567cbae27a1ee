"""The steps that work Android's own date and time pickers, in a dialog or on the page."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.gestures import Gesture
from vsac.runtime.python.driver.navigation import VALUE, Slot, bind
from vsac.runtime.python.selectors import Parameter, Selector

# How the calendar labels a day, in every locale.
_DAY = "dd MMMM yyyy"
_WANTED = Parameter(VALUE)


def _part(name: str) -> Selector:
    return Selector(id=f"android:id/{name}")


def pick(
    target: Selector, type: str, value: Any, written: Callable[[Any, str], ir.Value], slot: Slot
) -> ir.Block:
    """`target` opens the picker, or is it. `written` gives a value in a format."""
    picker = _Picker(value, written, slot)
    mark, steps = (
        (_part("date_picker_header_year"), picker.date_steps())
        if type == "date"
        else (_part("toggle_mode"), picker.time_steps())
    )
    opening = ir.Branch(ir.Missing(mark), (ir.Act("tap", target), ir.Act("wait", mark)))
    return opening, *steps, _tap_if_there(_part("button1"))


def _tap_if_there(target: Selector) -> ir.Branch:
    return ir.Branch(ir.Missing(target), (), (ir.Act("tap", target),))


@dataclass(frozen=True)
class _Picker:
    value: Any
    written: Callable[[Any, str], ir.Value]
    slot: Slot

    def date_steps(self) -> ir.Block:
        day, value = Selector(desc=_WANTED), self.value
        absent, choose = self._missing(day, _DAY), self._act("tap", day, _DAY)
        # The arrow is hidden in the last month that may be chosen.
        onward, back = (_tap_if_there(_part("next")),), (ir.Act("tap", _part("prev")),)
        if isinstance(value, date):
            later = (value.replace(month=month, day=1) for month in range(value.month, 13))
            labels = tuple(str(self.written(each, _DAY)) for each in later)
            paging = ir.Repeat(ir.Missing(Selector(desc=labels)), onward, 11)
            return self._year(), paging, ir.Repeat(absent, back, 11), choose
        if isinstance(value.source, ir.Today) and 0 <= value.offset <= 365:
            # It is most likely a few months on from where the picker opens.
            near = ir.Repeat(absent, onward, int(value.offset) // 28 + 1)
            return near, ir.Branch(absent, self._search(absent, onward, back)), choose
        return ir.Branch(absent, self._search(absent, onward, back)), choose

    def time_steps(self) -> ir.Block:
        hour, halves = _part("input_hour"), _part("am_pm_spinner")
        twelve = self._act("fill", hour, "h"), self._act("select", halves, "a")
        return (
            ir.Branch(
                ir.Missing(hour), (ir.Act("tap", _part("toggle_mode")), ir.Act("wait", hour))
            ),
            ir.Branch(ir.Missing(halves), (self._act("fill", hour, "H"),), twelve),
            self._act("fill", _part("input_minute"), "mm"),
        )

    def _search(self, absent: ir.Missing, onward: ir.Block, back: ir.Block) -> ir.Block:
        """For a day that is known only at run time, and so may lie either way."""
        return self._year(), ir.Repeat(absent, onward, 11), ir.Repeat(absent, back, 22)

    def _year(self) -> ir.Branch:
        header = _part("date_picker_header_year")
        listed = replace(_part("text1"), text=_WANTED)
        steps = ir.Act("tap", header), self._act("tap", listed, "yyyy")
        return ir.Branch(self._missing(replace(header, text=_WANTED), "yyyy"), steps)

    def _act(self, gesture: Gesture, target: Selector, format: str) -> ir.Act:
        text = self.written(self.value, format)
        bound = bind(target, VALUE, text) if isinstance(text, str) else target
        return ir.Act(gesture, bound, text, sets=self.slot)

    def _missing(self, target: Selector, format: str) -> ir.Missing:
        act = self._act("tap", target, format)
        assert act.target
        return ir.Missing(act.target, act.value)
