"""`vsac encode`."""

from __future__ import annotations

import sys
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from pathlib import Path

import click

from vsac.cli import options
from vsac.compiler.explain import explain
from vsac.compiler.schema import Schema
from vsac.diagnostics import InputError
from vsac.encode import files
from vsac.encode.backend import Backend
from vsac.encode.encoding import Encoding
from vsac.encode.hosted import HostedBackend
from vsac.encode.memory import accepted_specs
from vsac.encode.pipeline import choose_backend, encode
from vsac.files import write_file
from vsac.project.specs import load_schema, schema_path_for
from vsac.project.stories import UNGUARDED, Story, with_record


@click.command("encode")
@click.argument("path", type=options.PATH, required=False)
@click.option("--text", help="Encode this story and print its rules, in place of PATH.")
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
    backend = choose_backend(model, votes)
    interactive = _in_terminal() and not as_json
    job = _Job(backend, schema, today or date.today(), as_json, interactive, again, overwrite)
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
        if isinstance(backend, HostedBackend) and backend.chat.usage.calls:
            click.echo(backend.chat.usage, err=True)
    questions = [question for each in encodings for question in each.questions]
    if as_json:
        rules = [rule for each in encodings for rule in each.rules]
        spec = "\n".join(each.spec for each in encodings)
        options.echo_json({"spec": spec, "rules": rules, "questions": questions, **listed})
    raise SystemExit(2 if questions else 0)


def _in_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stderr.isatty()


@dataclass(frozen=True)
class _Job:
    backend: Backend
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
        encoder = partial(
            encode, schema=schema, today=self.today, backend=self.backend, memory=memory
        )
        encoding, _ = self._settle(text, schema, encoder)
        if not encoding.questions and not self.as_json:
            click.echo(encoding.spec, nl=False)
        return encoding

    def choose(self, path: Path, tags: Sequence[str]) -> list[Story]:
        """The stories to encode. Any other that is left without rules is named."""
        stories = files.find_stories(path)
        if not any(files.is_tagged(story, tags) for story in stories):
            raise InputError(f"no scenario in {path} has the tags {' '.join(tags)}")
        chosen = []
        for story in stories:
            left = f"{story.path}:{story.span.line} is left without rules"
            if story.is_unguarded:
                click.echo(f"{left}: it is {UNGUARDED}", err=True)
            elif files.is_tagged(story, tags):
                chosen.append(story)
            elif not story.spec_path.exists():
                remedy = "encode it" + f", or tag it {UNGUARDED}," * (
                    story.path.suffix.lower() == ".feature"
                )
                click.echo(f"{left} by --tag; {remedy} before you build or run", err=True)
        return chosen

    def encode_story(self, story: Story) -> Encoding:
        schema = load_schema(self.schema_path or schema_path_for(story.path))
        record = files.recorded(story)
        unchanged = record is not None and record.is_of(story)
        if unchanged and not self.again and (kept := files.as_written(story, schema, self.today)):
            self._say(f"{story.spec_path} is up to date")
            return kept
        self._say(f"{story.path}:{story.span.line}", bold=True)
        encoder = partial(
            encode,
            schema=schema,
            today=self.today,
            backend=self.backend,
            memory=list(accepted_specs(story.path.parent, schema, story.spec_path)),
            parameters=files.parameters(story),
        )
        earlier = record.answers if record and unchanged else ()
        try:
            encoding, answers = self._settle(story.text, schema, encoder, earlier)
        except InputError as error:
            raise InputError(f"cannot encode {story.path}:{story.span.line}: {error}") from None
        if encoding.questions:
            return encoding
        if difference := files.lost_edits(
            story, encoding.spec, None if self.interactive else schema
        ):
            click.echo(difference, err=True)
            question = f"{story.spec_path} was edited by hand. Replace it?"
            if not (self.overwrite or (self.interactive and click.confirm(question, err=True))):
                question += " Pass --overwrite, or keep it by copying the story into its first"
                question += " lines, each after `# story:`."
                self._ask(question)
                return replace(encoding, questions=(question,))
        write_file(story.spec_path, with_record(story, encoding.spec, answers))
        self._say(f"wrote {story.spec_path}", fg="green")
        return encoding

    def _settle(
        self,
        story: str,
        schema: Schema,
        encoder: Callable[[str], Encoding],
        answers: tuple[str, ...] = (),
    ) -> tuple[Encoding, tuple[str, ...]]:
        """Encode, and in a terminal go on until the questions are answered or given up."""
        while True:
            encoding = encoder("\n\n".join([story, *answers]))
            # A log outlives a terminal, and there is no telling which words are the secret.
            self._show(story, encoding, quoting=self.interactive or not schema.has_secrets)
            if not encoding.questions or not self.interactive:
                return encoding, answers
            accept = 'type "ok" if these rules are right as they are, ' * bool(encoding.checked)
            prompt = f"Answer in a sentence, {accept}or press Enter to skip"
            answer = click.prompt(prompt, default="", show_default=False, err=True).strip()
            if not answer:
                return encoding, answers
            if answer.lower() != "ok":
                answers += (answer,)
            elif encoding.checked:
                return replace(encoding, questions=()), answers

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
        for question in encoding.questions:
            self._ask(question)

    def _ask(self, question: str) -> None:
        self._say(_indented(f"? {question}", 2), fg="yellow")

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
