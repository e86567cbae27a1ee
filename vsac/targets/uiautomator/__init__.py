"""The `uiautomator` target: a JUnit test and a pytest test for each spec."""

from collections.abc import Mapping

from vsac.compiler.check import Checked
from vsac.targets.uiautomator.junit import junit_files
from vsac.targets.uiautomator.python import emit_python


def emit(specs: Mapping[str, Checked]) -> dict[str, str]:
    java = {f"uiautomator/java/{path}": text for path, text in junit_files(specs).items()}
    return {**java, **emit_python(specs)}
