"""Where a finger may go, worked out from a dump alone."""

from xml.etree.ElementTree import tostring

import pytest

from tests.standin.views import hierarchy, keyboard, view, window
from vsac.runtime.python.driver.android.strokes import scrollers, stroke
from vsac.runtime.python.driver.android.windows import Windows
from vsac.runtime.python.selectors import Selector, find

BUTTON = (100, 1000, 500, 1100)
WHOLE = (0, 0, 768, 1280)


def dumped(*windows):
    return Windows(tostring(hierarchy(*windows), "unicode"))


def element(windows, name):
    (found,) = find(windows.screen, Selector(id=name))
    return found


def spot(*windows):
    shown = dumped(*windows)
    return shown.spot(element(shown, "target"))


def scroller(*arguments):
    return next(scrollers(*arguments), None)


def target(**attributes):
    return view("Button", BUTTON, id="target", **attributes)


def test_a_clear_target_is_pressed_in_its_middle():
    assert spot(window(target())) == (300, 1050)


@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize(
    "cover",
    [
        keyboard(900),
        window(box=(0, 900, 768, 1280), package="com.android.systemui"),
        window(box=(50, 950, 600, 1150), package="com.example.chat"),
        window(package="com.example.overlay"),
    ],
)
def test_a_window_covers_a_target_wherever_it_stands_in_the_dump(cover, first):
    windows = [cover, window(target())]
    assert spot(*(windows if first else reversed(windows))) is None


def test_the_part_that_is_not_covered_is_pressed():
    assert 1000 <= spot(window(target()), keyboard(1040))[1] < 1040


def test_a_menu_is_in_front_of_the_window_that_encloses_it():
    assert spot(window(target(), box=(50, 900, 600, 1200)), window()) == (300, 1050)


def test_the_keyboard_is_not_read_as_part_of_the_app():
    shown = dumped(keyboard(900), window(target()))
    assert not find(shown.screen, Selector(text="q"))
    assert shown.screen.root.scrollable  # so a list that it may cut short is not complete


def test_a_control_that_is_drawn_later_covers_the_target():
    scrim = view("Button", WHOLE, drawing_order=2)
    assert spot(window(scrim, target(drawing_order=1))) is None
    assert spot(window(scrim, target(drawing_order=3))) == (300, 1050)


def test_a_row_is_pressed_beside_the_button_in_its_middle():
    delete = view("Button", (250, 1000, 350, 1100))
    x, _ = spot(window(view("Button", BUTTON, delete, id="target")))
    assert 100 <= x < 250


def test_a_target_without_area_is_not_pressed():
    assert spot(window(view("Button", (100, 100, 100, 200), id="target"))) is None


def listed(*names):
    rows = [
        view(
            "LinearLayout",
            (0, 100 * at, 768, 100 * at + 100),
            view("TextView", (0, 100 * at, 400, 100 * at + 100), text=name),
            view("Button", (600, 100 * at, 768, 100 * at + 100), id=f"remove{at}"),
        )
        for at, name in enumerate(names)
    ]
    return dumped(window(view("ListView", WHOLE, *rows, scrollable=True)))


def test_a_button_in_a_row_that_has_changed_is_another_button():
    before = listed("Milk", "Tea")
    button = element(before, "remove0")
    assert listed("Milk", "Jam").twin(button, before)
    assert listed("Tea", "Jam").twin(button, before) is None


def test_a_vertical_list_is_never_dragged_sideways():
    shown = listed("Milk", "Tea")
    row = element(shown, "remove0")
    assert scroller(shown.screen, "down", row)[1] == "up"
    assert scroller(shown.screen, "right", row) is None
    assert scroller(shown.screen, "left", None) is None


def test_a_sideways_list_ends_on_its_right():
    cards = [view("Button", (x, 0, x + 300, 200), id=f"card{x}") for x in (0, 300)]
    strip = view("x.RecyclerView", (0, 0, 768, 200), *cards, scrollable=True)
    shown = dumped(window(strip))
    assert scroller(shown.screen, "down", element(shown, "card0"))[1] == "left"
    assert scroller(shown.screen, "down", None) is None


@pytest.mark.parametrize("kind", ["Spinner", "NumberPicker", "x.ViewPager"])
def test_what_chooses_a_value_is_not_scrolled(kind):
    assert scroller(dumped(window(view(kind, WHOLE, scrollable=True))).screen, "down", None) is None


def test_a_drag_starts_beside_a_picker():
    picker = view("NumberPicker", (300, 0, 500, 1280), scrollable=True)
    shown = dumped(window(view("ScrollView", WHOLE, picker, id="target", scrollable=True)))
    assert stroke(shown, element(shown, "target"), "up", 0.5) == ((230, 960), (230, 320))


def test_a_drag_so_short_that_it_would_be_a_tap_is_not_made():
    shown = dumped(window(view("Button", (0, 0, 400, 40), id="target")))
    assert stroke(shown, element(shown, "target"), "up", 0.8) is None
    assert stroke(shown, element(shown, "target"), "left", 0.8) == ((360, 20), (40, 20))
