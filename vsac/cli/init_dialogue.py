"""What `vsac init --record` says to the person who walks through the app, and asks of them."""

import json
import re
from collections.abc import Callable

import click

from vsac.draft import elements, sources
from vsac.draft.guessing import succeeds
from vsac.draft.recording import LOOK, Step
from vsac.draft.verbs import verb

_PHRASES = {"fill": "type in", "key": "Enter in", "select": "choose in", "long_press": "hold"}


def tell(step: Step) -> None:
    click.echo(f"  {_told(step)}", err=True)


def until_enter(record: Callable[[Callable[[], bool]], None]) -> None:
    click.echo("Walk through the app, then press Enter here. What you tap there is real.", err=True)
    pressed, done = sources.enter_pressed(), False

    def finished() -> bool:
        nonlocal done
        done = pressed()
        return done

    record(finished)
    if not done:
        click.echo("The recording has stopped. Press Enter to go on.", err=True)
    while not done:
        finished()


def _told(step: Step) -> str:
    """It never says what was typed."""
    secrets = elements.Typed(elements.secret_texts([step.screen]))
    label = "" if step.gesture == "back" or secrets.within(step.label) else step.label[:60]
    if label and not re.search(r"[^\W\d]", label):
        # A badge or an icon says little, and the keys of a keypad may spell a PIN.
        label = "a key" if elements.has_keypad(step.screen) else elements.handle(step.node) or label
    gesture = _PHRASES.get(step.gesture, step.gesture)
    return f"{gesture} {json.dumps(label, ensure_ascii=False)}" if label else gesture


def ask_what_is_irreversible(steps: list[Step]) -> None:
    presses = [
        s
        for s in steps
        if s.gesture not in (LOOK, "back") and not s.enters and s.place == steps[0].place
    ]
    if not presses:
        return
    likely = []
    for number, step in enumerate(presses, 1):
        click.echo(f"{number:3}. {_told(step)}", err=True)
        asks = bool(elements.dialog(step.screen)) and not any(
            map(elements.is_dial, step.screen.nodes)
        )
        following = steps[steps.index(step) + 1 :][:2]
        thanked = any(map(succeeds, (each.screen for each in following))) and not succeeds(
            step.screen
        )
        likely += [number] * bool(thanked or verb(step.label, elements.handle(step.node), asks))

    def numbers(answer: str) -> list[int]:
        found = [] if answer.strip().lower() == "none" else answer.replace(",", " ").split()
        if not all(each.isdecimal() and 1 <= int(each) <= len(presses) for each in found):
            raise click.UsageError(f"give numbers from 1 to {len(presses)}, or none")
        return list(map(int, found))

    question, review = "Which of these cannot be undone?", ""
    try:
        default = " ".join(map(str, likely)) or "none"
        chosen = click.prompt(question, default, value_proc=numbers, err=True)
    except click.Abort:
        # With nobody to ask, the walk is still worth keeping.
        chosen, review = likely, "it looks irreversible, but nobody said so"
    for number in chosen:
        presses[number - 1].irreversible = True
        presses[number - 1].review = presses[number - 1].review or review
