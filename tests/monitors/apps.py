"""Apps whose monitors are built in every language, and running the tests generated for them."""

import subprocess
import sys
from contextlib import suppress
from random import Random

from tests.differential.cases import SEED
from tests.differential.specs import random_spec
from tests.java.jvm import jars, java, javac
from tests.support import EVERYTHING, ROOT, compile_spec, schema_of
from vsac.diagnostics import InputError
from vsac.project.specs import load_specs
from vsac.targets import emit, finish

EVERY_FORM = """
given limit: number = 50
Look: Account(balance >= 100) -> Seen
Pick: Seen & Task(cost = min(Task(starred = true).cost), position <= 3)
  -> Delete times 2 distinct Task.title
A: Form(account = "Savings", amount <= $limit, days in ["Mon", "Tue"], at < 19:00)
  & count(Contact(age > 17)) >= 2 -> Send
B: Form(account = "Checking", payee contains "Ada", day < next Friday)
  & Place(name != "Home", rating > 4) & Form(amount = round($limit * 1.075, 1)) -> Send
End: Pick & Send & Result(ok = true) & no Task(title = "Pack", starred = false)
  & sum(Offer.price) < 90 & ascending(Offer.takes)
  & Account(balance = Look.Account.balance - $limit) -> Done
Cap: never Send when Form(urgent = true, at > 18:00)
"""

AWKWARD_SCHEMA = r"""
app: class
predicates:
  'P "1"':
    description: Ends */ a comment \u000a here.
    variables:
      state: {type: text}
      class: {type: number}
      l: {type: date}
      金額: {type: set}
      fact: {type: enum, values: [a b, A-B, "1", "*/"]}
  Test: {key: [in], variables: {in: {type: text}, toString: {type: duration}}}
  Phone: {variables: {phone: {type: enum, values: [String]}}}
  Facts: {variables: {put: {type: boolean}, putShown: {type: time}}}
actions: {'Do\it': {}, Like: {reversible: true, row: Test}}
"""
AWKWARD_RULES = r'''
given from: text, list: set = ["a"], dt: date = today - 1, Decimal: number = 1.50
# type: ignore """ \N{x} {{ x }} fmt: off " ${x} */
type: `P "1"`(state = $from, class < $Decimal, l >= $dt, 金額 in $list, fact = "A-B") -> `Do\it`
Likes: Test(`in` = "x", toString > 90s) & Phone(phone = "String") & Facts(putShown < 09:00) -> Like
Type: `P "1"`(state = "\"\"\" \\ \u2028 {{x}}\u0000 (,)", class = 0.12345678901234567891)
  & not Like -> Done
'''


def demo(name):
    return {spec.name: spec.checked for spec in load_specs(ROOT / "specs" / name)}


def varied_apps(random):
    """Each lacks other parts of the runtime."""
    everything = {"forms": compile_spec(EVERY_FORM)}
    chance = Random(SEED)
    while len(everything) <= random:
        with suppress(InputError):
            rules = random_spec(chance, schema_of(EVERYTHING))
            everything[f"random{len(everything)}"] = compile_spec(rules)
    return {
        "everything": everything,
        "awkward": {"app": compile_spec(AWKWARD_RULES, AWKWARD_SCHEMA)},
        **{name: demo(name) for name in ("bank", "shop", "tablebook")},
    }


def build(target, apps, folder):
    for app, specs in apps.items():
        for name, draft in emit(target, specs).items():
            path = folder / app / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(finish(path, draft), "utf-8")
    return folder


def in_python(folder):
    # Without site-packages, nothing but the standard library can be imported.
    return _run([sys.executable, "-S", "-m", "unittest", "discover"], folder)


def in_node(folder):
    # `node --test` would start a process for each file.
    imports = (f'import "{path.as_uri()}";' for path in sorted(folder.rglob("*.test.js")))
    (folder / "all.mjs").write_text("\n".join(imports))
    return _run(["node", "--test", "--test-reporter=tap", "all.mjs"], folder)


def in_junit(folder):
    """The classes are left in `classes`."""
    libraries, sources = jars("junit", "hamcrest-core"), sorted(folder.rglob("*.java"))
    classes = javac(sources, folder / "classes", libraries)
    tests = classes.rglob("*MonitorTest.class")
    names = [".".join(path.relative_to(classes).with_suffix("").parts) for path in tests]
    return _run(java([classes, *libraries], "org.junit.runner.JUnitCore", *names), folder)


def _run(command, folder):
    return subprocess.run(
        command,
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=240,
    )
