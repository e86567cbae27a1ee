"""A printed test takes the same steps as the interpreter, whichever way its tests come out."""

import ast
import random
from contextlib import nullcontext
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.android.wallet import RULES, SCHEMA
from tests.support import ROOT, compile_spec
from vsac.compiler.plan.planner import plan
from vsac.live.run.interpreter import interpret
from vsac.runtime.python.driver import plan as ir
from vsac.targets.uiautomator.python import modules

DEMOS = sorted(p for app in ("bank", "shop", "tablebook") for p in ROOT.glob(f"specs/{app}/*.vsa"))
SETTERS = [
    "{up: {id: more}, down: {id: less}, limit: 3}",
    "{choose: {id: option}, open: {tap: {id: amount}}}",
    "{tap: {id: next}, until: {text: $value}}",
    "{fill: {id: amount}, format: '0.00'}",
]


class Diary:
    def __init__(self, seed):
        self.calls, self.dice = [], random.Random(seed)

    def __getattr__(self, method):
        return lambda step: self.calls.append((method, step))

    def require_permits(self):
        """Only a browser holds actions back."""

    def read(self, step):
        screen = replace(step.screen, actions=(), setters={}, moves=())
        self.calls.append(ir.Read(screen, until=step.until))

    def test(self, test):
        self.calls.append(test)
        return self.dice.random() < 0.5

    def trying(self, choices, until, open=lambda: None):
        self.calls.append((choices, until))
        for _ in range(2):
            open()
            yield


def assert_same_steps(rules, schema):
    checked = compile_spec(rules, schema)
    tree = ast.parse(modules.story_module("spec", checked))
    tree.body = [each for each in tree.body if not getattr(each, "level", 0)]
    names = {each.__name__: each for each in modules._CLASSES}
    names |= {"Monitor": None, "Phone": None, "Story": lambda *_, **__: None}
    exec(compile(tree, "test_spec.py", "exec"), names)
    planned = plan(checked)
    for seed in range(8):
        printed, interpreted = Diary(seed), Diary(seed)
        names["test_spec"](SimpleNamespace(run=lambda _, steps=printed: nullcontext(steps)))
        interpret((*planned.setup, *planned.steps), interpreted)
        assert printed.calls == interpreted.calls != []


@pytest.mark.parametrize("path", [p for p in DEMOS if p.stem != "policy"], ids=lambda p: p.stem)
def test_the_demos(path):
    schema = (path.parent / "app.yaml").read_text("utf-8")
    android = "launch:\n  android: {package: a.b}\n"
    assert_same_steps(path.read_text("utf-8"), schema.replace("launch:\n", android))


@pytest.mark.parametrize("setter", SETTERS)
def test_each_kind_of_setter(setter):
    rules = "given owed: number\n" + RULES.replace("= 25", "= $owed + 1")
    assert_same_steps(rules, SCHEMA.replace("{fill: {id: amount}}", setter))
