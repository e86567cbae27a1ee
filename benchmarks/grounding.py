"""How many planted faults grounding turns into questions.

Usage: python benchmarks/grounding.py DATA

It takes the embedded encoder's right answers to DATA/sgd/requests.jsonl, spoils each in the ways
that a model does, and gives the result to the pipeline as a draft that raises no question itself.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import time
from decimal import Decimal
from pathlib import Path

import sgd

from vsac.compiler.schema import Schema, Variable
from vsac.compiler.syntax import ast, parse, printer
from vsac.diagnostics import Source
from vsac.encode.backend import Draft, Request
from vsac.encode.pipeline import choose_backend, encode
from vsac.encode.wording import requirement
from vsac.project.specs import load_schema

INVENTED = {"text": '"Riverside"', "number": "37", "date": "today + 40", "time": "03:10"}


@dataclass(frozen=True)
class Fixed:
    given: Draft

    def draft(self, request: Request) -> Draft:
        return self.given


def other_value(variable: Variable, term: ast.Term) -> str | None:
    value = term.value if isinstance(term, ast.Literal) else None
    if isinstance(value, bool):
        return printer.literal(not value)
    if isinstance(value, Decimal):
        return printer.literal(value * 10)
    if isinstance(value, time):
        return printer.literal(value.replace(hour=(value.hour + 12) % 24))
    others = [printer.literal(each) for each in variable.values if each != value]
    return others[0] if others else INVENTED.get(variable.type)


def faults(match: ast.Match, schema: Schema) -> Iterator[tuple[str, list[str]]]:
    """Each kind of fault, with the constraints as they then are."""
    variables = schema.predicates[match.predicate.text].variables
    pinned = {each.variable.text: each for each in match.constraints}
    written = {name: printer.constraint(each) for name, each in pinned.items()}
    for name, variable in variables.items():
        rest = [text for other, text in written.items() if other != name]
        if name not in pinned:
            value = INVENTED.get(variable.type) or printer.literal((*variable.values, True)[0])
            yield "invents a condition", [*rest, f"{name} = {value}"]
            continue
        yield "leaves a condition out", rest
        yield "changes a value", [*rest, f"{name} = {other_value(variable, pinned[name].value)}"]
        op = "<" if variable.type in ("number", "date", "time") else "!="
        yield "changes a comparison", [*rest, written[name].replace(" = ", f" {op} ", 1)]
    texts = [name for name in pinned if variables[name].type == "text"][:2]
    if len(texts) == 2:
        values = [printer.term(pinned[name].value) for name in reversed(texts)]
        swapped = {name: f"{name} = {value}" for name, value in zip(texts, values, strict=True)}
        yield "swaps two names", list((written | swapped).values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--show", action="store_true", help="print each fault that gets through")
    options = parser.parse_args()
    folder, backend = options.data / "sgd", choose_backend()
    schemas = {path.stem: load_schema(path) for path in (folder / "schemas").glob("*.json")}
    counts: dict[str, Counter[str]] = {}
    for case in map(json.loads, (folder / "requests.jsonl").read_text("utf-8").splitlines()):
        story, schema = case["text"], schemas[case["schema"]]
        draft = backend.draft(Request(requirement(story, sgd.TODAY, schema), schema, sgd.TODAY))
        if sgd.judge(case, encode(story, schema, sgd.TODAY, backend=Fixed(draft))) != "right":
            continue
        match = parse(Source("", draft.rules))[0].entries[0].statement.conditions[0]
        for kind, constraints in faults(match, schema):
            rules = f"{match.predicate.text}({', '.join(constraints)}) -> {case['action']}"
            spoilt = Fixed(replace(draft, rules=f"{rules}\n{case['action']} -> Done"))
            bare = encode(story, schema, sgd.TODAY, backend=spoilt, grounding=False)
            if sgd.judge(case, bare) == "right":
                continue
            grounded = encode(story, schema, sgd.TODAY, backend=spoilt)
            counts.setdefault(kind, Counter()).update(
                planted=1, checker=bool(bare.questions), grounding=bool(grounded.questions)
            )
            if options.show and not grounded.questions:
                print(f"{kind}: {story}\n  {rules}")
    print(
        "| The draft | Planted | Asked, by the checker alone | With grounding |\n|---|---|---|---|"
    )
    for kind, count in sorted(counts.items()):
        shares = (
            f"{count[k]} ({count[k] / count['planted']:.0%})" for k in ("checker", "grounding")
        )
        print(f"| {kind} | {count['planted']} | {' | '.join(shares)} |")


if __name__ == "__main__":
    main()
