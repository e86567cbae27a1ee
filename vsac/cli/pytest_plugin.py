"""`pytest --vsac` collects each spec as a test. Every pytest run loads this: import little."""

from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("vsac")
    group.addoption("--vsac", action="store_true", help="run .vsa specs against their apps")
    group.addoption(
        "--vsac-runner", default="direct", choices=["direct", "maestro", "instrumentation"]
    )
    for name, metavar, help_text in (
        ("device", "SERIAL", "a device to run on; with xdist, repeat it for each worker"),
        ("given", "NAME=VALUE", "a parameter, for the specs that have it"),
        ("option", "NAME=VALUE", "a launch option for the app"),
    ):
        group.addoption(
            f"--vsac-{name}", action="append", default=[], metavar=metavar, help=help_text
        )


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not parent.config.getoption("--vsac") or file_path.suffix.lower() not in (
        ".vsa",
        ".story",
        ".feature",
    ):
        return None
    from vsac.cli.pytest_items import SpecFile

    return SpecFile.from_parent(parent, path=file_path)
