"""A draft from a Maestro flow. It shows no screens, so nothing in it can be verified."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from pathlib import Path

from vsac.compiler.schema.tree import Mapping, Scalar, Tree
from vsac.diagnostics import InputError
from vsac.draft.elements import Typed, sounds_secret
from vsac.draft.guessing import Guesser, is_success
from vsac.draft.model import Action, Data, Draft, Move, Page, Predicate, Variable
from vsac.draft.naming import pascal, shortened, snake, unique
from vsac.draft.printer import flow as one_line
from vsac.draft.sources import public_url
from vsac.draft.verbs import verb
from vsac.runtime.python.selectors import Selector
from vsac.runtime.python.text import clean
from vsac.targets.maestro.weave.flows import Flow, Step
from vsac.targets.maestro.weave.taps import EXPRESSION, target_of

MAX_STEPS = 5000

_TAPS = ("tapOn", "doubleTapOn")
_WAITS = ("assertVisible", "extendedWaitUntil")
# These neither choose an element nor leave the screen.
_IDLE = ("eraseText", "hideKeyboard", "waitForAnimationToEnd", "takeScreenshot", "evalScript")
_REGEX = re.compile(r"(?<!\\)(?:[][(){}^*+]|\.[?])|\\[A-Za-z]")


def draft_from_flow(draft: Draft, path: Path) -> None:
    flow = Flow(path)
    env = flow.header.entries.get("env")
    values = {k: v.text for k, v in _entries(env).items() if isinstance(v, Scalar)}
    for key, platform, name in (("appId", "android", "package"), ("url", "web", "url")):
        written = flow.header.entries.get(key)
        target = written.text if isinstance(written, Scalar) else ""
        target = EXPRESSION.sub(lambda match: values.get(match[1].strip(), "$"), target)
        if re.match("https?://[^$]+$", target):
            draft.launch = {"web": {"url": public_url(target)}}
        elif key == "appId" and re.fullmatch(r"[\w.-]+", target):
            draft.launch = {platform: {name: target}}
    reader = _Reader(draft, _flattened(flow, draft.remarks), values)
    reader.read()
    draft.remarks[:0] = [
        "Drafted by `vsac init` from a Maestro flow, so no selector has been tried on a screen.",
        "Try them with `vsac inspect`. Maestro's `text` also matches what is `desc` here.",
    ]
    if reader.skipped:
        # A PIN may be tapped in by position, or key by key.
        named = "".join(f" {each}" for each in reader.skipped if not re.search(r"\d", each))
        count = len(reader.skipped)
        draft.remarks.append(f"review: {count} taps by pattern or position were left out{named}")


def _entries(tree: Tree | None) -> dict[str, Tree]:
    return tree.entries if isinstance(tree, Mapping) else {}


def _flattened(first: Flow, remarks: list[str]) -> list[Step]:
    numbers, subflow = count(1), cache(Flow)

    def walk(flow: Flow, tree: Tree | None, open_files: tuple[Path, ...]) -> Iterator[Step]:
        for step in flow.steps(tree):
            if next(numbers) > MAX_STEPS:
                limit = f"the limit of {MAX_STEPS:,} commands"
                raise InputError(f"with its subflows, {first.path} passes {limit}")
            if step.name not in ("runFlow", "repeat", "retry"):
                yield step
            elif name := step.text("file", short_form=True):
                path = (flow.path.parent / name).resolve()
                if not path.is_file():
                    remark = f"review: the subflow {name!a} is missing, and was left out"
                    remarks.extend({remark} - set(remarks))
                elif path not in open_files:
                    inner = subflow(path)
                    yield from walk(inner, inner.body, (*open_files, path))
            else:
                yield from walk(flow, step.option("commands"), open_files)

    steps = walk(first, first.body, (first.path.resolve(),))
    return [step for step in steps if step.name not in _IDLE]


@dataclass
class _Visit:
    """What the flow does on one screen."""

    mark: Selector
    variables: dict[str, Variable] = field(default_factory=dict)
    action: tuple[Selector, str] | str | None = None
    # The taps that lead on from it.
    way: list[Data] = field(default_factory=list)


class _Reader:
    def __init__(self, draft: Draft, steps: list[Step], env: dict[str, str]) -> None:
        self.draft, self.steps, self.skipped = draft, steps, list[str]()
        inputs = [step.text("text", short_form=True) for step in steps if step.name == "inputText"]
        typed = [v for name, v in env.items() if sounds_secret(name) or name in " ".join(inputs)]
        self.typed = Typed([*inputs, *typed])
        self.guesser = Guesser(draft.locale, self.typed)
        self.visits: list[_Visit] = []

    def read(self) -> None:
        for step, following in zip(self.steps, [*self.steps[1:], None], strict=False):
            tree = _target(step)
            if (
                following
                and {step.name, following.name} <= {*_TAPS}
                and self._is_field(step, following)
            ):
                continue
            if step.name in _TAPS and following and _types(following):
                self._field(tree, following)
            elif step.name in _TAPS:
                self._tap(tree, step.is_on("optional"), following)
            elif step.name in _WAITS:
                self._wait(tree, is_last=not following or following.name not in _TAPS)
            elif step.name == "copyTextFrom" and (selector := self._selector(tree, True)):
                self._add(selector, [], field=False)
            elif step.name == "back" and self.visits:
                self.visits[-1].way.append("back")
        self._assemble()

    def _is_field(self, step: Step, again: Step) -> bool:
        """Whether two taps are on one element that is then typed in."""
        rest = (
            each
            for each in self.steps[self.steps.index(again) :]
            if each.name not in _TAPS or target_of(each.value) != target_of(step.value)
        )
        return target_of(step.value) == target_of(again.value) and _types(next(rest, None))

    def _selector(self, tree: Tree | None, for_value: bool = False) -> Selector | None:
        target = target_of(tree)
        name, text = (self._literal(target.get(key)) for key in ("id", "text"))
        css, index = target.get("css"), str(target.get("index", ""))
        # A PIN may be tapped in one key at a time.
        if re.search(r"(^|\D)\d$", str(name or "")) and "button1" not in str(name):
            name = None if re.search("(?i)digit|key|pin|num", str(name)) else name
        if (for_value and name) or str(text).isdigit():
            text = None
        if not (name or text or isinstance(css, str)):
            return None
        position = int(index) if re.fullmatch("[0-9]{1,9}", index) else None
        return Selector(name, text, css=css if isinstance(css, str) else None, index=position)

    def _literal(self, written: object) -> str | tuple[str, ...] | None:
        """What a pattern of Maestro's matches, if that is a few fixed texts."""
        if not isinstance(written, str) or "${" in written:
            return None
        bare = re.sub(r"^(\(\?i\))?\^?(\.\*:id/)?|(?<!\\)\$$", "", written)
        options = [clean(re.sub(r"\\(.)", r"\1", each)) for each in bare.split("|")]
        if _REGEX.search(bare) or not all(options) or any(map(self.typed.within, options)):
            return None
        options = [each.split(":id/")[-1] for each in options]
        return tuple(options) if options[1:] else options[0]

    def _here(self, mark: Selector) -> _Visit:
        """The screen in front, which is a new one if a tap may have left the last."""
        if not self.visits or self.visits[-1].way or self.visits[-1].action:
            self.visits.append(_Visit(mark))
        return self.visits[-1]

    def _add(self, selector: Selector, texts: list[str], field: bool) -> Variable:
        variables = self._here(selector).variables
        name = snake(*_names(selector)) or "value"
        known = next((each for each in variables.values() if each.selector == selector), None)
        if known is None:
            options, pattern = self.guesser.guess(name, texts, field)
            known = Variable(options, selector, {"pattern": pattern} if pattern else {})
            variables[unique(name, variables)] = known
        return known

    def _field(self, tree: Tree | None, typing: Step) -> None:
        if not (selector := self._selector(tree, for_value=True)):
            self.skipped.append(self._written(tree))
            return
        text = typing.text("text", short_form=True)
        variable = self._add(selector, [text] if text and "${" not in text else [], field=True)
        variable.setter = {"fill": selector}
        if sounds_secret(" ".join(EXPRESSION.findall(text))):
            variable.options = {"type": "text", "secret": "true"}
        if selector.text:
            variable.review = "this text is a label or a hint; select the field itself"

    def _tap(self, tree: Tree | None, optional: bool, following: Step | None) -> None:
        if not (selector := self._selector(tree)):
            self._unsaid(tree)
            return
        name, text = _names(selector)
        last = self.visits[-1] if self.visits else None
        filled = bool(last and not last.action and any(v.setter for v in last.variables.values()))
        asked = bool(last and (last.action or last.way)) and text.lower() in ("ok", "yes")
        word = verb(text, name, filled or asked)
        awaited = target_of(_target(following)) if following and following.name in _WAITS else {}
        if not word and is_success(str(awaited.get("text", ""))):
            word = snake(text, name) or "submit"
        if optional and not word:
            return
        if word:
            self._here(selector).action = (
                selector,
                pascal(text if word in text.lower() else "", word),
            )
        elif last and not last.action:
            last.way.append({"tap": selector})
        else:
            self._here(selector).way.append({"tap": selector})

    def _written(self, tree: Tree | None) -> str:
        """A target as the flow has it, unless that would give away what was typed."""
        target = {key: str(each) for key, each in target_of(tree).items() if isinstance(each, str)}
        return (
            "something that was typed"
            if any(map(self.typed.within, target.values()))
            else one_line(target)
        )

    def _unsaid(self, tree: Tree | None) -> None:
        """A tap by a pattern or a variable may be the one that pays."""
        target = target_of(tree)
        name, text = (
            re.sub(r"\$\{.*?\}|\\.|\(\?i\)", " ", str(target.get(key, "")))
            for key in ("id", "text")
        )
        if not (word := verb(text, name, False)):
            self.skipped.append(self._written(tree))
            return
        review = f"this looks irreversible; give it a `tap` for {self._written(tree)}"
        action = unique(pascal(word), [*self.draft.actions, *self.draft.predicates])
        self.draft.actions[action] = Action("tap", [], f"{word.capitalize()}.", review)
        if self.visits:
            self.visits[-1].action = action

    def _wait(self, tree: Tree | None, is_last: bool) -> None:
        if not (selector := self._selector(tree, for_value=True)):
            return
        # A text that another tap follows may be a question, and not the outcome.
        after_action = is_last and bool(self.visits and self.visits[-1].action)
        visit, written = self._here(selector), target_of(tree).get("text")
        text = self._literal(written)
        if isinstance(text, str) and (is_success(text) or (after_action and not selector.id)):
            options: dict[str, Data] = {"type": "boolean", "words": {"true": text}}
            visit.variables[unique("success", visit.variables)] = Variable(options, selector)
        elif written and selector.id:
            self._add(selector, [text] if isinstance(text, str) else [], field=False)

    def _assemble(self) -> None:
        draft, names = self.draft, dict[Selector, str]()
        for visit in self.visits:
            fresh = unique(pascal(*_names(visit.mark)) or "Screen", names.values())
            name = names.setdefault(visit.mark, fresh)
            draft.screens.setdefault(name, Page(visit.mark))
            if visit.variables:
                own = draft.predicates.setdefault(name, Predicate(visit.mark, {}))
                for short, each in zip(
                    shortened(visit.variables), visit.variables.values(), strict=True
                ):
                    if all(each.selector != known.selector for known in own.variables.values()):
                        own.variables[unique(short, own.variables)] = each
        for visit, following in zip(self.visits, [*self.visits[1:], None], strict=False):
            page, target = draft.screens[names[visit.mark]], following and names[following.mark]
            how: Data = visit.way if visit.way[1:] else next(iter(visit.way), None)
            if visit.action:
                how = visit.action if isinstance(visit.action, str) else self._action(*visit.action)
                page.actions[how] = visit.way
                outcome = following and not any(v.setter for v in following.variables.values())
                if outcome and target in draft.predicates and target != names[visit.mark]:
                    draft.actions[how].clears.append(target)
            if target and target != names[visit.mark]:
                page.moves.setdefault(target, Move(how))

    def _action(self, tap: Selector, name: str) -> str:
        draft = self.draft
        if known := [each for each, action in draft.actions.items() if action.triggers == [tap]]:
            return known[0]
        description, review = (
            f"{snake(name).replace('_', ' ').capitalize()}.",
            "this looks irreversible",
        )
        name = unique(
            name + "Now" * (name in draft.predicates), [*draft.actions, *draft.predicates]
        )
        draft.actions[name] = Action("tap", [tap], description, review)
        return name


def _types(step: Step | None) -> bool:
    return bool(step and step.name.startswith(("input", "pasteText")))


def _target(step: Step) -> Tree | None:
    return step.option("visible") if step.name == "extendedWaitUntil" else step.value


def _names(selector: Selector) -> tuple[str, str]:
    """Its id and its text, as text."""
    name, text = (
        each[0] if isinstance(each, tuple) else str(each or "")
        for each in (selector.id or selector.css, selector.text)
    )
    return name, text
