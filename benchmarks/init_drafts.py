"""What `vsac init` drafts from recorded screens alone, against the schemas in episodes/.

Usage: python benchmarks/init_drafts.py DATA [--half development|held_out]

DATA/episodes holds the recordings, from Sphinx (PKU-ASE-RISE/Sphinx). A variable or an action is
found if, on every screen where the written schema selects it, one of the draft's selects the same
elements. A wrapper that shows the same text, or the label of the same button, is the same element.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

from vsac.compiler.schema import Schema, parse_schema
from vsac.diagnostics import Source
from vsac.draft.model import Draft
from vsac.draft.printer import print_draft
from vsac.draft.sources import screen_files
from vsac.draft.survey import draft_from_screens
from vsac.project.specs import load_schema
from vsac.project.traces import load_screen
from vsac.runtime.python.reading import find_rows, shown_text, sight
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import find

EPISODES = Path(__file__).parent / "episodes"
GOAL = 0.8
DEVELOPMENT = ["101_money", "103_money", "201_deskclock", "2_todoist", "906_a25"]
DEVELOPMENT += ["908_expense2", "910_shop1"]

# For each variable or action, the elements that it selects on each screen.
Selections = dict[str, list[frozenset[Node]]]


def variables(schema: Schema, screens: list[Screen]) -> Selections:
    def outermost(screen: Screen, node: Node) -> Node:
        text = shown_text(screen, node)
        same = [
            each for each in screen.ancestors(node) if text and shown_text(screen, each) == text
        ]
        return same[-1] if same and node.checked is None else node

    found: Selections = {}
    for screen in screens:
        for name, predicate in schema.predicates.items():
            rows = find_rows(screen, predicate, {}) if predicate.rows else [None]
            rows = rows if sight(screen, predicate, {}).where == "page" else []
            for variable, read in predicate.reads.items():
                nodes = [node for row in rows for node in find(screen, read.selector, {}, row)]
                selected = frozenset(outermost(screen, node) for node in nodes)
                found.setdefault(f"{name}.{variable}", []).append(selected)
    return found


def actions(schema: Schema, screens: list[Screen]) -> Selections:
    def control(screen: Screen, node: Node) -> Node:
        return next((each for each in (node, *screen.ancestors(node)) if each.clickable), node)

    return {
        name: [
            frozenset(
                control(screen, node)
                for trigger in action.triggers
                for node in find(screen, trigger.selector)
                if not action.on or any(find(screen, mark) for mark in action.on)
            )
            for screen in screens
        ]
        for name, action in schema.actions.items()
    }


def counterparts(wanted: list[frozenset[Node]], drafted: Selections, exact: bool) -> set[str]:
    """Those of the draft that select the same, or none if some screen has no such one."""
    each_screen = [
        {name for name, own in drafted.items() if (own[n] == nodes if exact else own[n] >= nodes)}
        for n, nodes in enumerate(wanted)
        if nodes
    ]
    return set().union(*each_screen) if all(each_screen) else set()


def type_of(schema: Schema, name: str) -> str:
    predicate, variable = name.split(".")
    return schema.predicates[predicate].variables[variable].type


def score(data: Path, episode: str, totals: Counter[str]) -> None:
    screens = [load_screen(each) for each in screen_files(data / "episodes" / episode)]
    draft = Draft("app", "en_US")
    draft_from_screens(draft, screens)
    drafted = parse_schema(Source("draft", print_draft(draft)))
    written = load_schema(EPISODES / episode / "app.yaml")
    inputs = {
        ".".join(slot) for page in drafted.navigation.screens.values() for slot in page.setters
    }
    for kind, select in (("variables", variables), ("actions", actions)):
        proposed, needed, missed = select(drafted, screens), set(), []
        for name, wanted in select(written, screens).items():
            # An action may have a second button, such as Save in the toolbar.
            same = counterparts(wanted, proposed, exact=kind == "variables")
            needed |= same
            totals[f"{kind} written"] += 1
            totals[f"{kind} found"] += bool(same)
            if not same:
                missed.append(name)
            elif kind == "variables":
                types = {type_of(drafted, each) for each in same}
                totals["variables found with the same type"] += types == {type_of(written, name)}
        totals[f"{kind} proposed"] += len(proposed)
        extra = proposed.keys() - needed
        totals[f"{kind} proposed and not needed"] += len(extra)
        totals["variables proposed and not needed that are inputs"] += len(extra & inputs)
        print(
            f"{episode:14} {kind:9} {len(extra):2} not needed; missed: {', '.join(missed) or '-'}"
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--half", choices=["development", "held_out"])
    arguments = parser.parse_args()
    names = sorted(each.name for each in EPISODES.iterdir() if each.is_dir())
    halves = {"development": DEVELOPMENT, "held_out": sorted(set(names) - set(DEVELOPMENT))}
    totals = Counter[str]()
    for name in halves.get(arguments.half, names):
        score(arguments.data, name, totals)
    print(*(f"{count:4} {what}" for what, count in sorted(totals.items())), sep="\n")
    found, written = (
        totals[f"variables {what}"] + totals[f"actions {what}"] for what in ("found", "written")
    )
    print(f"found {found} of {written}: {found / written:.0%}")
    return found < GOAL * written


if __name__ == "__main__":
    sys.exit(main())
