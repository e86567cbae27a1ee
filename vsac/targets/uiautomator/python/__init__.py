"""The Python half of the `uiautomator` target: pytest files that drive Android."""

from collections.abc import Mapping

from vsac.compiler.check import Checked
from vsac.targets import NOTICE, templates
from vsac.targets.python.bundle import with_driver
from vsac.targets.uiautomator.python.modules import story_module

FOLDER = "uiautomator/python"


def emit_python(specs: Mapping[str, Checked]) -> dict[str, str]:
    """The tests import the app's monitors, which a build must therefore write too."""
    files = {
        "__init__.py": f"# {NOTICE}\n",
        "conftest.py": templates().get_template(f"{FOLDER}/conftest.py.j2").render(),
        **{f"test_{name}.py": story_module(name, checked) for name, checked in specs.items()},
    }
    placed = {f"{FOLDER}/{path}": text for path, text in files.items()}
    return {"uiautomator/__init__.py": f"# {NOTICE}\n", **with_driver(placed, specs.values())}
