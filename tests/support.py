"""Short ways to compile and run specs in tests."""

from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

from click.testing import CliRunner

from vsac.cli import cli
from vsac.compiler.check import Checked, check
from vsac.compiler.schema import parse_schema
from vsac.diagnostics import Source
from vsac.targets.python.load import start_monitor

ROOT = Path(__file__).parent.parent
TODAY = date(2026, 3, 14)
EVERYTHING = (ROOT / "tests/differential/app.yaml").read_text("utf-8") + "locale: en_US\n"


@dataclass(frozen=True)
class Run:
    """A monitor and its events, as in a trace; but a `screen` event holds the dump itself."""

    checked: Checked
    today: date
    given: dict
    events: list


@cache
def schema_of(text):
    return parse_schema(Source("app.yaml", text))


def compile_spec(rules, schema=EVERYTHING, policy=None):
    return check(
        Source("spec.vsa", rules), schema_of(schema), policy and Source("policy.vsa", policy)
    )


def monitor_of(rules, schema=EVERYTHING, given=None, **options):
    return start_monitor(compile_spec(rules, schema), given, today=TODAY, **options)


def vsac(*arguments):
    """Run the command line in this process. A traceback fails the test."""
    return CliRunner().invoke(
        cli, list(map(str, arguments)), prog_name="vsac", catch_exceptions=False
    )
