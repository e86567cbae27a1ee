"""The Python half of the `uiautomator` target: pytest files that drive Android."""

from collections.abc import Mapping

from vsac.check import Checked
from vsac.emit import NOTICE, templates
from vsac.emit.uiautomator.python.driver import driver_files
from vsac.emit.uiautomator.python.modules import story_module

FOLDER = "uiautomator/python"


def emit_python(specs: Mapping[str, Checked]) -> dict[str, str]:
    """The tests import the app's monitors, which a build must therefore write too."""
    files = {
        "__init__.py": f"# {NOTICE}\n",
        "conftest.py": templates().get_template(f"{FOLDER}/conftest.py.j2").render(),
        **{f"test_{name}.py": story_module(name, checked) for name, checked in specs.items()},
        **driver_files(),
    }
    return {
        "uiautomator/__init__.py": f"# {NOTICE}\n",
        **{f"{FOLDER}/{path}": text for path, text in files.items()},
    }
