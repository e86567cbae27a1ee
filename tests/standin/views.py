"""Writing screens as a device dumps them."""

import re
from xml.etree.ElementTree import Element

PACKAGE = "com.example.app"
WIDTH, HEIGHT = 768, 1280


def view(kind, box, *children, id="", text="", **attributes):
    element = Element(
        "node",
        {
            "class": kind if "." in kind else f"android.widget.{kind}",
            "resource-id": id if ":" in id or not id else f"{PACKAGE}:id/{id}",
            "text": text,
            "package": PACKAGE,
            "clickable": str(kind in ("Button", "EditText", "CheckBox")).lower(),
            "bounds": "[{},{}][{},{}]".format(*box),
        },
    )
    for name, value in attributes.items():
        shown = str(value).lower() if isinstance(value, bool) else str(value)
        element.set(name.replace("_", "-"), shown)
    element.extend(children)
    return element


def window(*children, box=(0, 0, WIDTH, HEIGHT), **attributes):
    return view("FrameLayout", box, *children, **attributes)


def hierarchy(*windows):
    root = Element("hierarchy", rotation="0")
    root.extend(windows)
    return root


def keyboard(top):
    box = (0, top, WIDTH, HEIGHT)
    keys = view("FrameLayout", box, view("Button", box, text="q"), id="android:id/inputArea")
    # A dialog has a view with this id too.
    panel = view("LinearLayout", box, keys, id="android:id/parentPanel")
    return window(panel, box=box, package="com.example.keys")


def permission_dialog():
    package = "com.android.permissioncontroller"
    question = "Allow the app to access your contacts?"
    return window(
        view("TextView", (40, 420, 728, 520), id=f"{package}:id/permission_message", text=question),
        view("Button", (40, 560, 728, 660), id=f"{package}:id/permission_allow_button"),
        view("Button", (40, 680, 728, 780), id=f"{package}:id/permission_deny_button"),
        box=(20, 400, 748, 800),
        package=package,
    )


def edges(element):
    return [int(number) for number in re.findall("-?[0-9]+", element.get("bounds"))]


def middle(element):
    left, top, right, bottom = edges(element)
    return (left + right) // 2, (top + bottom) // 2


def holds(element, x, y):
    left, top, right, bottom = edges(element)
    return left <= x < right and top <= y < bottom


def is_keyboard(element):
    return any(each.get("resource-id") == "android:id/inputArea" for each in element.iter())
