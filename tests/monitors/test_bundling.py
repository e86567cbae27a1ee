import pytest

from tests.monitors.apps import demo
from vsac.targets import emit
from vsac.targets.bundling import ClashError, braces, pruning, python
from vsac.targets.bundling.features import Unused, unused_by
from vsac.targets.bundling.packing import packed
from vsac.targets.javascript import bundle

UNUSED = Unused(frozenset({"date", "predicate.key", "variable.units"}))


@pytest.mark.parametrize(
    ("condition", "dead"),
    [
        ('kind == "date"', True),
        ("variable.type == Type.DATE && now != null", True),
        ("ready and variable.units and (a or b)", True),
        ("!variable.units.isEmpty()", True),
        ("this.table(name)", True),
        ('kind == "time"', False),
        ('kind != "date"', False),
        ("not variable.units", False),
        ("variable.units.isEmpty()", False),
        ("variable.units or ready", False),
        ("variable.units && a || b", False),
        ("variable.units?.length !== 2", False),
        ("a and b if c else variable.units and d", False),
        ("(x) => x && variable.units", False),
        ("name not in state.tables", False),
        ("other.units", False),
    ],
)
def test_only_a_condition_that_cannot_hold_is_ruled_out(condition, dead):
    assert UNUSED.rules_out(condition) == dead


def test_what_an_app_does_without():
    bank, tablebook = (unused_by(demo(name).values()).names for name in ("bank", "tablebook"))
    assert {"date", "predicate.key"} <= bank
    assert not {"enum", "variable.words", "variable.exact"} & bank
    assert "date" not in tablebook


@pytest.mark.parametrize("target", ["monitor", "javascript", "java"])
def test_a_runtime_reads_dates_only_for_an_app_that_has_them(target):
    def reads_dates(app):
        code = "".join(emit(target, demo(app)).values())
        return any(each in code for each in ("def parse_date(", "parseDate(", "Dates.parse("))

    assert (reads_dates("bank"), reads_dates("tablebook")) == (False, True)


def test_python_branches_go_and_the_others_keep_their_meaning():
    source = """
def f(kind, variable, log):
    if kind == "date":
        log.append("gone")
    elif kind == "a":
        log.append("a")
    elif variable.units:
        log.append("gone")
    else:
        if variable.units:
            log.append("gone")
    if variable.units:
        log.append("gone")
    else:
        log.append("gone" if variable.units else ["gone" for _ in variable.units])
    if not variable.units:
        return log
    return "gone"
"""
    left, scope = pruning.pruned(source, UNUSED), {}
    exec(left, scope)
    variable = type("Variable", (), {"units": ()})
    assert [scope["f"](kind, variable, []) for kind in "ab"] == [["a", []], [[]]]
    assert left.count("gone") <= 1


def test_javascript_branches_go_unless_a_label_shares_them():
    source = """function f() {
  if (predicate.key) gone();
  else kept();
  const a = predicate.key ? gone() : kept();
  const b = predicate.key ? (a ? 1 : 2) : 3;
  switch (type) {
    case "date":
      return gone();
    case "time":
    case "date":
      return kept();
  }
}
"""
    left = braces.pruned(source, UNUSED)
    assert (left.count("gone"), left.count("kept"), left.count("case")) == (0, 3, 2)
    assert "(a ? 1 : 2) : 3" in left


def test_packing_keeps_a_tuple_of_one_and_a_comment():
    source = "a = (\n    1,\n)\nb = f(\n    1,\n    2,\n)\nc = [\n    1,  # one\n    2,\n]\n"
    assert packed(source) == "a = (1,)\nb = f(1, 2)\nc = [\n    1,  # one\n    2,\n]\n"


def test_python_names_that_clash_are_told_apart_or_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(python, "_ROOT", tmp_path)
    (tmp_path / "a.py").write_text("def read():\n    return 1\n")
    own = "from . import a\ndef read():\n    return 2\ndef both():\n    return a.read(), read()\n"
    (tmp_path / "b.py").write_text(own)
    whole, scope = python.Runtime(Unused(), with_driver=False), {}
    exec("".join(part.text(whole.names) for part in whole.parts), scope)
    assert scope["both"]() == (1, 2)
    (tmp_path / "a.py").write_text("def read():\n    return 1\nb_read = 3\n")
    with pytest.raises(ClashError, match="read is a name in both a and b"):
        python.Runtime(Unused(), with_driver=False)


def test_javascript_names_that_clash_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "_ROOT", tmp_path)
    for name in "ab":
        (tmp_path / f"{name}.js").write_text("function read() {}\n")
    with pytest.raises(ClashError, match=r"read is a name in both a\.js and b\.js"):
        bundle._parts.__wrapped__(Unused())
