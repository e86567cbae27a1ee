"""The `monitor` target: a Python package that needs only the standard library."""

from collections.abc import Mapping

from vsac.compiler.check import Checked
from vsac.compiler.lower import lower
from vsac.targets import NOTICE, templates
from vsac.targets.python.bundle import with_runtime
from vsac.targets.python.load import execute
from vsac.targets.python.modules import app_module, monitor_module
from vsac.targets.python.tests import tests_module


def emit(specs: Mapping[str, Checked]) -> dict[str, str]:
    programs = {name: lower(checked) for name, checked in specs.items()}
    app = next(iter(programs.values())).app
    files = {
        "__init__.py": templates().get_template("monitor/package.py.j2").render(),
        "_app.py": app_module(app),
        "py.typed": f"# {NOTICE}\n",
    }
    siblings = {"_app": execute(files["_app.py"], {})}
    for name, program in programs.items():
        source = files[f"{name}_monitor.py"] = monitor_module(name, program)
        monitor = execute(source, siblings).Monitor
        files[f"test_{name}_monitor.py"] = tests_module(name, specs[name], monitor)
    return with_runtime(files, specs.values())
