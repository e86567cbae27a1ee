"""The Python half of the `uiautomator` target: pytest files that drive Android."""

from collections.abc import Mapping

from vsac.compiler.check import Checked
from vsac.targets import NOTICE, PACKAGE, templates
from vsac.targets.uiautomator.python.modules import story_module

FOLDER = "uiautomator/python"


def emit_python(specs: Mapping[str, Checked]) -> dict[str, str]:
    """The tests import the app's monitors, which a build must therefore write too."""
    files = {
        "__init__.py": f"# {NOTICE}\n",
        "conftest.py": templates().get_template(f"{FOLDER}/conftest.py.j2").render(),
        **{f"test_{name}.py": story_module(name, checked) for name, checked in specs.items()},
    }
    runtime = PACKAGE / "runtime" / "python"
    driver = {
        f"_runtime/{path.relative_to(runtime).as_posix()}": f"# {NOTICE}\n{path.read_text('utf-8')}"
        for path in sorted((runtime / "driver").rglob("*.py"))
    }
    return {
        **driver,
        "uiautomator/__init__.py": f"# {NOTICE}\n",
        **{f"{FOLDER}/{path}": text for path, text in files.items()},
    }
