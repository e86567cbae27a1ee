"""Small uiautomator dumps, and drafts made from them."""

from xml.sax.saxutils import quoteattr

from tests.support import vsac
from vsac.project.specs import load_schema


def view(kind, name="", text="", *children, **more):
    full = name if ":" in name or not name else f"com.example.purse:id/{name}"
    attributes = {"class": f"android.widget.{kind}", "resource-id": full, "text": text}
    attributes |= {"package": "com.example.purse"}
    attributes |= {
        key.replace("_", "-"): str(value).replace("True", "true") for key, value in more.items()
    }
    written = " ".join(f"{key}={quoteattr(value)}" for key, value in attributes.items())
    return f"<node {written}>{''.join(children)}</node>"


def box(name, *children, kind="LinearLayout", **more):
    return view(kind, name, "", *children, **more)


def text(name, shown, **more):
    return view("TextView", name, shown, **more)


def field(name, shown="", **more):
    return view("EditText", name, shown, clickable=True, **more)


def button(name, shown, **more):
    return view("Button", name, shown, clickable=True, **more)


def dialog(title, *buttons):
    return box("android:id/parentPanel", text("android:id/alertTitle", title), *buttons)


def save(folder, *screens):
    folder.mkdir(exist_ok=True)
    for number, screen in enumerate(screens, 8):  # so that 10.xml must sort after 9.xml
        (folder / f"{number}.xml").write_text(f"<hierarchy>{screen}</hierarchy>", "utf-8")
    return folder


def drafted(tmp_path, source, *options):
    """The schema that `vsac init` writes, which `vsac check` must accept, and its text."""
    path = tmp_path / "app.yaml"
    result = vsac("init", source, "--out", path, *options)
    assert result.exit_code == 0, result.output
    assert vsac("check", path).exit_code == 0
    return load_schema(path), path.read_text("utf-8")


def drafted_from(tmp_path, *screens, options=()):
    return drafted(tmp_path, save(tmp_path / "screens", *screens), *options)
