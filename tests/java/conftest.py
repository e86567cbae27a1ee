"""The generated tests of every app in apps.py, compiled once, and a JVM that runs them."""

import pytest

from tests.java.apps import write_all
from tests.java.instrumented import android_jvm, libraries
from tests.java.jvm import javac, written
from vsac.project.specs import load_specs
from vsac.targets.uiautomator.junit import junit_files


@pytest.fixture(scope="session")
def specs(tmp_path_factory):
    return write_all(tmp_path_factory.mktemp("specs"))


@pytest.fixture(scope="session")
def classes(specs, tmp_path_factory):
    """Every app's files go into one source root."""
    folder, files = tmp_path_factory.mktemp("apk"), {}
    for app in specs.iterdir():
        files |= junit_files({spec.name: spec.checked for spec in load_specs(app)})
    return javac(written(files, folder / "java"), folder / "classes", libraries())


@pytest.fixture(scope="session")
def jvm(classes):
    with android_jvm(classes) as process:
        yield process
