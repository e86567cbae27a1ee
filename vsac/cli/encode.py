"""`vsac encode`."""

from __future__ import annotations

import shlex
import sys
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

import click

from vsac.cli import options
from vsac.compiler.explain import explain
from vsac.compiler.schema import Schema
from vsac.diagnostics import InputError
from vsac.encode import files
from vsac.encode.encoding import Encoding
from vsac.encode.hosted import HostedBackend
from vsac.encode.memory import accepted_specs
from vsac.encode.pipeline import choose_backend, encode
from vsac.encode.questions import Question
from vsac.files import read_source, write_file
from vsac.project.phrases import save_phrases
from vsac.project.specs import files_under, load_schema, schema_path_for
from vsac.project.stories import UNGUARDED, Story, read_record, unread_features, with_record
from vsac.project.story_files import find_stories, is_tagged, lost_edits, recorded

_MOST_SHOWN = 9


@click.command("encode")
@click.argument("path", type=options.PATH, required=False)
@click.option("--text", help="Encode this story and print its rules, in place of PATH.")
@click.option("--draft", type=options.PATH, help="Verify these rules, in place of drafting.")
@click.option(
    "--answer", "answers", nargs=2, multiple=True, metavar="ID VALUE", help="Answer a question."
)
@click.option("--save-phrases", "saves", is_flag=True, help="Add answered sentences to app.yaml.")
@options.schema
@options.today
@click.option("--model", help="An OpenAI-compatible model, if not that of VSAC_MODEL.")
@click.option("--votes", type=click.IntRange(1, 15), default=1, help="Drafts to take a vote among.")
@click.option("--tag", "tags", multiple=True, help="Only scenarios with @TAG; ~TAG for without.")
@click.option("--again", is_flag=True, help="Encode stories that have not changed, too.")
@click.option("--overwrite", is_flag=True, help="Replace edited rules, and show the difference.")
@options.as_json
def command(
    path: Path | None,
    text: str | None,
    draft: Path | None,
    answers: tuple[tuple[str, str], ...],
    saves: bool,
    schema: Path | None,
    today: date | None,
    model: str | None,
    votes: int,
    tags: tuple[str, ...],
    again: bool,
    overwrite: bool,
    as_json: bool,
) -> None:
    """Turn the .story and .feature files under PATH into .vsa rules beside them.

    It asks when it is unsure. While a story has questions, it writes no rules for it and the exit
    status is 2.
    """
    if (path is None) == (text is None):
        raise click.UsageError("give either PATH or --text")
    if draft and model:
        raise click.UsageError("--draft takes the place of --model")
    backend = None if draft else choose_backend(model, votes)
    job = _Job(
        backend=backend,
        draft=read_record(read_source(draft).text).rules if draft else None,
        answers=dict(answers),
        saves=saves,
        schema_path=schema,
        today=today or date.today(),
        as_json=as_json,
        interactive=_in_terminal() and not as_json,
        again=again or bool(draft or answers),
        overwrite=overwrite,
    )
    try:
        if path is None:
            encodings = [job.encode_text(text or "")]
            listed = {}
        else:
            stories = job.choose(path, tags)
            encodings = [job.encode_story(story) for story in stories]
            pairs = zip(stories, encodings, strict=True)
            listed = {"specs": [{"file": str(s.spec_path), **e.to_json()} for s, e in pairs]}
    finally:
        if backend and backend.usage:
            click.echo(backend.usage, err=True)
    questions = [question for each in encodings for question in each.questions]
    if as_json:
        whole = Encoding("", tuple(questions), phrases=sum((e.phrases for e in encodings), ()))
        rules = [rule for each in encodings for rule in each.rules]
        spec = "\n".join(each.spec for each in encodings)
        options.echo_json({**whole.to_json(), "spec": spec, "rules": rules, **listed})
    raise SystemExit(2 if questions else 0)


def _in_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stderr.isatty()


@dataclass(frozen=True)
class _Job:
    backend: HostedBackend | None
    draft: str | None
    answers: Mapping[str, str]
    saves: bool
    schema_path: Path | None
    today: date
    as_json: bool
    interactive: bool
    again: bool
    overwrite: bool

    def encode_text(self, text: str) -> Encoding:
        if self.schema_path is None:
            raise click.UsageError("--text needs --schema")
        try:
            text.encode()
        except UnicodeEncodeError:
            raise InputError("--text is not valid UTF-8") from None
        schema = load_schema(self.schema_path)
        memory = list(accepted_specs(self.schema_path.parent, schema))
        encoding = self._settle(text, schema, {}, memory=memory)
        self._offer_phrases(encoding, self.schema_path)
        if not encoding.questions and not self.as_json:
            click.echo(encoding.spec, nl=False)
        return encoding

    def choose(self, path: Path, tags: Sequence[str]) -> list[Story]:
        """The stories to encode. Any other that is left without rules is named."""
        stories = find_stories(path)
        if not any(is_tagged(story, tags) for story in stories):
            raise InputError(f"no scenario in {path} has the tags {' '.join(tags)}")
        for each in unread_features(files_under(path, [".md"]) if path.is_dir() else ()):
            click.echo(each.message, err=True)
        chosen = []
        for story in stories:
            left = f"{story.path}:{story.span.line} is left without rules"
            if story.is_unguarded:
                click.echo(f"{left}: it is {UNGUARDED}", err=True)
            elif is_tagged(story, tags):
                chosen.append(story)
            elif not story.spec_path.exists():
                remedy = "encode it" + f", or tag it {UNGUARDED}," * (
                    story.path.suffix.lower() == ".feature"
                )
                click.echo(f"{left} by --tag; {remedy} before you build or run", err=True)
        if self.draft is not None and len(chosen) > 1:
            raise InputError(f"--draft is for one story, and {path} has {len(chosen)}; use --tag")
        return chosen

    def encode_story(self, story: Story) -> Encoding:
        schema_path = self.schema_path or schema_path_for(story.path)
        schema = load_schema(schema_path)
        record = recorded(story)
        unchanged = record is not None and record.is_of(story)
        if unchanged and not self.again and (kept := files.as_written(story, schema, self.today)):
            self._say(f"{story.spec_path} is up to date")
            return kept
        self._say(f"{story.path}:{story.span.line}", bold=True)
        remarks = record.remarks if record and unchanged else ()
        try:
            encoding = self._settle(
                "\n\n".join([story.text, *remarks]),
                schema,
                record.answers if record and unchanged else {},
                memory=list(accepted_specs(story.path.parent, schema, story.spec_path)),
                parameters=files.parameters(story),
            )
        except InputError as error:
            if error.diagnostics:
                raise
            raise InputError(f"cannot encode {story.path}:{story.span.line}: {error}") from None
        if encoding.questions:
            return encoding
        if difference := lost_edits(story, encoding.spec, None if self.interactive else schema):
            click.echo(difference, err=True)
            question = f"{story.spec_path} was edited by hand. Replace it?"
            if not (self.overwrite or (self.interactive and click.confirm(question, err=True))):
                question += " Pass --overwrite, or keep it by copying the story into its first"
                question += " lines, each after `# story:`."
                self._say(_indented(f"? {question}", 2), fg="yellow")
                return replace(encoding, questions=(Question(question, question),))
        write_file(story.spec_path, with_record(story, encoding.spec, encoding.answers, remarks))
        self._say(f"wrote {story.spec_path}", fg="green")
        self._offer_phrases(encoding, schema_path)
        return encoding

    def _settle(
        self, story: str, schema: Schema, stored: Mapping[str, str], **more: Any
    ) -> Encoding:
        """Encode, and in a terminal go on until the questions are answered or given up."""
        answers = {**stored, **self.answers}
        # A log outlives a terminal, and there is no telling which words are the secret.
        quoting = self.interactive or not schema.has_secrets
        while True:
            encoding = encode(
                story,
                schema,
                self.today,
                draft=self.draft,
                answers=answers,
                backend=self.backend,
                **more,
            )
            self._show(story, encoding, quoting)
            for question in encoding.questions[: 1 if self.interactive else None]:
                self._ask(question, quoting)
            if not encoding.questions or not self.interactive:
                return encoding
            question = encoding.questions[0]
            if not (answer := self._answer(question)):
                return encoding
            answers[question.id] = answer

    def _answer(self, question: Question) -> str:
        values = {str(at): each.value for at, each in enumerate(question.options, 1)}
        ways = ["a number"] * bool(values) + ["your own answer"] * question.free
        while ways:
            prompt = f"Type {' or '.join(ways)}, or press Enter to skip the story"
            typed: str = click.prompt(prompt, default="", show_default=False, err=True).strip()
            if typed == "?":
                self._list(question, None)
            elif not typed or typed in values or typed in values.values() or question.free:
                return values.get(typed, typed)
        return ""

    def _offer_phrases(self, encoding: Encoding, path: Path) -> None:
        wanted = [
            (expression, meaning)
            for expression, meaning in encoding.phrases
            if self.saves
            or (
                self.interactive
                and click.confirm(
                    f"Save the phrase\n  {expression}: {meaning}\nin {path}?", err=True
                )
            )
        ]
        if wanted:
            save_phrases(path, wanted)
            self._say(f"added {len(wanted)} to the phrases in {path}", fg="green")

    def _show(self, story: str, encoding: Encoding, quoting: bool) -> None:
        """Each rule in English, under the words that it came from."""
        if encoding.checked:
            sentence = None
            for name, meaning in explain(encoding.checked).items():
                if quoting and (said := encoding.checked.by_name[name].sentence) != sentence:
                    self._say(_indented(f"Story: {(sentence := said)}", 2), dim=True)
                self._say(_indented(f"{name}: {meaning}", 4))
        elif quoting:
            self._say(_indented(f"Story: {story}", 2), dim=True)

    def _ask(self, question: Question, quoting: bool) -> None:
        self._say(_indented(f"? {question}", 2), fg="yellow")
        if quoting:
            self._list(question, _MOST_SHOWN)
        elif question.options:
            self._say("    The app has a secret, so only --json lists the options.", dim=True)
        if quoting and not self.interactive and (question.options or question.free):
            value = question.options[0].value if question.options else "VALUE"
            self._say(f"    To answer: --answer {shlex.join([question.id, value])}", dim=True)

    def _list(self, question: Question, most: int | None) -> None:
        """The likeliest options, and the last, which may be to check nothing."""
        numbered = list(enumerate(question.options, 1))
        for at, each in dict([*numbered[:most], *numbered[-1:]]).items():
            label = f"{each.value}: {each.label}" if each.label != each.value else each.value
            self._say(_indented(f"{at}. {label}", 4))
        if most and len(numbered) > most + 1:
            how = "type ?" if self.interactive else "pass --json"
            self._say(f"    For all {len(numbered)} options, {how}.", dim=True)

    def _say(self, text: str, fg: str | None = None, bold: bool = False, dim: bool = False) -> None:
        if not self.as_json:
            click.secho(text, err=True, fg=fg, bold=bold or None, dim=dim or None)


def _indented(text: str, depth: int) -> str:
    plain = "".join(char if char.isprintable() else " " for char in text)
    return textwrap.fill(
        plain,
        100,
        initial_indent=" " * depth,
        subsequent_indent=" " * (depth + 2),
        break_long_words=False,
        break_on_hyphens=False,
    )
