"""Removing each check of a generated monitor in turn, and running its generated tests."""

import ast
import types
import unittest

from vsac.compiler.lower import lower
from vsac.compiler.nearmiss.suite import suite_of
from vsac.runtime.python.verdicts import Failure, Verdict
from vsac.targets.python.load import execute
from vsac.targets.python.modules import app_module, monitor_module
from vsac.targets.python.tests import tests_module as near_miss_module


def survivors(checked):
    """How many checks there are, and the source of those whose removal no test notices."""
    program = lower(checked)
    app = execute(app_module(program.app), {})
    tests = compile(near_miss_module("spec", suite_of(checked)), "tests", "exec")
    tree = ast.parse(monitor_module("spec", program))
    assert _passes(tree, app, tests), "the tests fail on the monitor as generated"
    checks, missed = _checks(tree), []
    for body, check in checks:
        body.pop(at := body.index(check))
        if _passes(tree, app, tests):
            missed.append(ast.unparse(check))
        body.insert(at, check)
    return len(checks), missed


def _checks(tree):
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    return [
        (function.body, statement)
        for function in functions
        if function.name.startswith(("_check_", "matches"))
        for statement in function.body
        if isinstance(statement, ast.If)
        or (isinstance(statement, ast.AugAssign) and isinstance(statement.value, ast.Call))
    ]


def _passes(tree, app, tests):
    monitor = execute(compile(tree, "monitor", "exec"), {"_app": app})
    module = execute(
        tests,
        {"spec_monitor": monitor, "": types.SimpleNamespace(Failure=Failure, Verdict=Verdict)},
    )
    result = unittest.TestResult()
    result.failfast = True
    unittest.defaultTestLoader.loadTestsFromModule(module).run(result)
    return result.wasSuccessful()
