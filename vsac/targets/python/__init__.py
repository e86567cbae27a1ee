"""The `monitor` target: a Python package that needs only the standard library."""

from collections.abc import Mapping

from vsac.compiler.check import Checked
from vsac.compiler.lower import lower
from vsac.compiler.nearmiss.suite import suite_of
from vsac.targets import templates
from vsac.targets.programs import trimmed
from vsac.targets.python.bundle import with_runtime
from vsac.targets.python.modules import app_module, monitor_module
from vsac.targets.python.tests import tests_module


def emit(specs: Mapping[str, Checked]) -> dict[str, str]:
    programs = {name: lower(checked) for name, checked in specs.items()}
    app = trimmed(next(iter(programs.values())).app, programs.values())
    files = {
        "__init__.py": templates().get_template("monitor/package.py.j2").render(),
        "_app.py": app_module(app),
    }
    for name, program in programs.items():
        files[f"{name}_monitor.py"] = monitor_module(name, program)
        files[f"test_{name}_monitor.py"] = tests_module(name, suite_of(specs[name]))
    return with_runtime(files, specs.values())
