"""How well stories as teams write them are encoded, with and without answers, and drafts verified.

Usage: python benchmarks/stories.py FOLDER [--drafts] [--app NAME] [--show]

FOLDER is benchmarks/team_stories or benchmarks/unseen_stories, whose stories are model-written and
model-labelled, or has cases.jsonl and schemas/.

Rules are right if they say the same as the reference rules or, where a case has traces, if they
allow its good trace and block the others. The answerer knows the reference rules. It picks among a
question's options or, in the last row, types a condition.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

from vsac.compiler.schema import Schema
from vsac.diagnostics import Source
from vsac.encode.embedded.catalog import Catalog
from vsac.encode.embedded.logic import Constraint, Count, Rulebook, quoted
from vsac.encode.embedded.parsing import read_rules
from vsac.encode.encoding import Encoding
from vsac.encode.pipeline import encode
from vsac.encode.verify.shapes import outline
from vsac.project.scenarios import read_scenarios
from vsac.project.specs import load_schema
from vsac.targets.python.load import start_monitor

MOST_ANSWERS = 3
TODAY = date(2026, 3, 10)


@dataclass(frozen=True)
class Case:
    app: str
    schema: Schema
    story: str
    rules: str
    today: date = TODAY
    faults: tuple[tuple[str, str], ...] = ()
    traces: tuple[list[dict[str, Any]], ...] = ()


def load(folder: Path) -> Iterator[Case]:
    for path in sorted(folder.glob("*.cases")):
        schema = load_schema(path.with_suffix(".yaml"))
        for block in path.read_text("utf-8").split("\n\n"):
            story, _, rules = block.removeprefix("> ").partition("\n")
            case = Case(path.stem, schema, story.replace("\\n", "\n"), rules)
            yield replace(case, faults=tuple(planted(case)))
    for path in folder.glob("cases.jsonl"):
        for each in map(json.loads, path.read_text("utf-8").splitlines()):
            schema, story = load_schema(folder / "schemas" / f"{each['app']}.yaml"), each["story"]
            if each["style"] == "gherkin":
                story = read_scenarios(Source("", story))[0].text
            faults = tuple((fault["kind"], fault["rules"]) for fault in each["faults"])
            today, traces = date.fromisoformat(each["today"]), (each["allow"], *each["block"])
            if each["lang"] == "en":
                yield Case(each["app"], schema, story, each["rules"], today, faults, traces)


def planted(case: Case) -> Iterator[tuple[str, str]]:
    """The reference rules with one fault each."""
    catalog = Catalog(case.schema)
    book = read_rules(case.rules, catalog)

    def edited(at: int, **changes: Any) -> str:
        rules = [replace(r, **changes) if n == at else r for n, r in enumerate(book.rules)]
        return str(Rulebook(rules))

    for at, rule in enumerate(book.rules):
        is_permit = rule.objective != "Done"
        for other in catalog.deeds if is_permit else ():
            if other.name != rule.objective and other.name not in case.rules:
                yield "another action", re.sub(rf"\b{rule.objective}\b", other.name, case.rules)
        if rule.happened and is_permit:
            yield "no order", edited(at, happened=[])
        for fact in rule.facts if not rule.untouched else ():
            rest = [each for each in rule.facts if each is not fact]
            if is_permit or isinstance(fact, Count):
                yield "left out", edited(at, facts=rest)
            if opposite := fact.negated():
                yield "negated", edited(at, facts=[*rest, opposite])
            if not isinstance(fact, Constraint):
                continue
            if op := {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}.get(fact.op):
                yield "strict or not", edited(at, facts=[*rest, replace(fact, op=op)])
            for value in [v for v in fact.slot.variable.values if quoted(v) not in fact.value][:1]:
                yield (
                    "another value",
                    edited(at, facts=[*rest, replace(fact, op="=", value=quoted(value))]),
                )
            alike = [s for s in catalog.slots if s.type == fact.slot.type and s is not fact.slot]
            for slot in (
                s for s in alike if s.predicate is fact.slot.predicate and s.type != "enum"
            ):
                twin = next((f for f in rest if isinstance(f, Constraint) and f.slot is slot), None)
                moved = [
                    replace(fact, slot=slot),
                    *(replace(f, slot=fact.slot) if f is twin else f for f in rest),
                ]
                if not twin or (twin.slot.index > fact.slot.index and twin.value != fact.value):
                    yield "swapped" if twin else "another variable", edited(at, facts=moved)


def meaning(rules: str, case: Case) -> set[object]:
    """Each rule as its action, its facts and the actions before it."""
    catalog = CATALOGS.setdefault(case.app, Catalog(case.schema))
    return set(outline(read_rules(rules, catalog), case.schema, case.today))


CATALOGS: dict[str, Catalog] = {}


def judge(case: Case, encoding: Encoding) -> str:
    if encoding.questions or not encoding.checked:
        return "asked"
    if not case.traces:
        return "right" if meaning(encoding.spec, case) == meaning(case.rules, case) else "wrong"
    allowed = []
    for trace in case.traces:
        monitor, verdicts = start_monitor(encoding.checked, today=case.today), []
        for event in trace:
            if "list" in event:
                monitor.list(event["list"])
            if "observe" in event:
                monitor.observe(event["observe"])
            if "attempt" in event:
                verdicts.append(
                    monitor.attempt(event["attempt"], target=event.get("target")).allowed
                )
        allowed.append(all(verdicts))
    return "right" if allowed[0] and not any(allowed[1:]) else "wrong"


def answered(case: Case, encoding: Encoding, types: bool) -> Encoding:
    """Answer one question at a time, with the option that comes nearest the reference."""

    def parts(rules: str) -> set[object]:
        whole: set[Any] = meaning(rules, case)
        return whole | {e[:2] for e in whole} | {(*e[:2], fact) for e in whole for fact in e[3]}

    wanted, answers = parts(case.rules), dict[str, str]()
    catalog = CATALOGS[case.app]
    facts = [fact for rule in read_rules(case.rules, catalog).rules for fact in rule.facts]
    known = {"nothing", "keep", "story", *case.schema.actions, *map(str, facts)}
    while encoding.questions and len(answers) < MOST_ANSWERS:
        question = encoding.questions[0]
        values = [o.value for o in question.options if o.value.removesuffix(" -> Done") in known]
        own = [f for f in facts if isinstance(f, Constraint) and str(f.slot) == question.id]
        values += (f.value.strip('"') for f in own)
        values += [str(fact) for fact in facts if types and question.free and not own]
        if not values or question.id in answers:
            break
        tried = {
            value: encode(
                case.story, case.schema, case.today, answers={**answers, question.id: value}
            )
            for value in values
        }
        best = min(
            tried, key=lambda v: (len(parts(tried[v].spec) ^ wanted), len(tried[v].questions))
        )
        answers[question.id], encoding = best, tried[best]
    return encoding


def show(verdict: str, case: Case, encoding: Encoding) -> None:
    rules = [line for line in encoding.spec.splitlines() if line[:1] not in ("", "#")]
    print(f"{verdict}: {case.story!r}", *rules, *(f"? {q}" for q in encoding.questions), sep="\n  ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--drafts", action="store_true", help="verify right and faulty drafts")
    parser.add_argument("--app", help="only this app")
    parser.add_argument("--show", action="store_true", help="print each miss")
    options = parser.parse_args()
    counts: dict[str, Counter[str]] = {}
    shown: list[Encoding | None] = [None]

    def count(row: str, verdict: str, wanted: str, case: Case, encoding: Encoding) -> None:
        counts.setdefault(row, Counter())[verdict] += 1
        if options.show and verdict != wanted and encoding is not shown[0]:
            shown[0] = encoding
            show(f"{row}, {verdict}", case, encoding)

    for case in (each for each in load(options.folder) if options.app in (None, each.app)):
        if options.drafts:
            for kind, rules in (("right drafts", case.rules), *case.faults):
                encoding = encode(case.story, case.schema, case.today, draft=rules)
                verdict = "asked" if encoding.questions else "passed"
                if rules is case.rules:
                    count(kind, verdict, "passed", case, encoding)
                elif encoding.checked:
                    count("faults that type-check", verdict, "asked", case, encoding)
        else:
            first = encode(case.story, case.schema, case.today)
            count("no answers", judge(case, first), "right", case, first)
            picked = answered(case, first, types=False)
            typed = picked if judge(case, picked) == "right" else answered(case, first, types=True)
            for row, last in (("options", picked), ("options or typed", typed)):
                verdict = "right" if judge(case, last) == "right" else "not right"
                count(f"up to {MOST_ANSWERS} answers, {row}", verdict, "right", case, last)
    for row, verdicts in counts.items():
        cells = (
            f"{n} {verdict} ({n / verdicts.total():.0%})" for verdict, n in sorted(verdicts.items())
        )
        print(f"{row}, of {verdicts.total()}: {', '.join(cells)}")


if __name__ == "__main__":
    main()
