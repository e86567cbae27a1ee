"""specs/contacts on screens written from the app's layouts. This is no run on a device."""

import pytest

from tests.standin.phone import Phone
from tests.standin.recording import Recording
from tests.standin.views import hierarchy, view, window
from tests.support import ROOT, vsac

FIRST, LAST, CORNER = (0, 300, 700, 400), (0, 400, 700, 500), (600, 50, 760, 150)


def editor(first="First name", last="Last name"):
    fields = view(
        "LinearLayout",
        (0, 300, 700, 500),
        view("EditText", FIRST, text=first, hint="First name"),
        view("EditText", LAST, text=last, hint="Last name"),
        id="editors",
    )
    return window(view("Button", CORNER, id="editor_menu_save_button"), fields)


@pytest.mark.parametrize(("left", "wanted"), [("CANCEL", FIRST), ("ADD NEW ACCOUNT", LAST)])
def test_a_contact_is_added(left, wanted, phones, tmp_path):
    buttons = (
        view("Button", FIRST, id="left_button", text=left),
        view("Button", LAST, id="right_button"),
    )
    steps = [
        (window(view("Button", CORNER, id="floating_action_button")), "click", CORNER, ""),
        (window(*buttons), "click", wanted, ""),
        (editor(), "input", FIRST, "Ada"),
        (editor("Ada"), "input", LAST, "Lovelace"),
        (editor("Ada", "Lovelace"), "click", CORNER, ""),
        (window(view("TextView", FIRST, id="large_title", text="Ada Lovelace")), "stop", LAST, ""),
    ]
    app = Recording(
        [hierarchy(step[0]) for step in steps],
        [{"type": t, "element": view("View", box), "message": text} for _, t, box, text in steps],
        "com.android.contacts",
    )
    phones["one"] = Phone(app)
    done = vsac("run", ROOT / "specs/contacts", "--device", "one", "--out", tmp_path)
    assert (done.exit_code, app.position, app.strays, app.mistyped) == (0, 5, [], []), done.output
