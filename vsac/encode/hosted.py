"""The back end for an OpenAI-compatible model: draft, repair, vote, and the decode check."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from vsac.compiler.check import Checked
from vsac.compiler.explain import explain
from vsac.encode import prompts
from vsac.encode.chat import Chat, Reply, printable
from vsac.encode.embedded.catalog import Catalog
from vsac.encode.embedded.parsing import diagnose, read_rules, unreadable
from vsac.encode.request import Draft, Request
from vsac.encode.verify.shapes import outline
from vsac.encode.wording import sentences


@dataclass(frozen=True)
class HostedBackend:
    """`shortlist` is how many predicates of a large schema the model is shown."""

    chat: Chat
    votes: int = 1
    repairs: int = 2
    shortlist: int = 24
    _drawn: dict[object, Draft] = field(default_factory=dict, compare=False)

    @property
    def usage(self) -> str:
        """What its calls have cost so far, if it has made any."""
        return ", ".join(f"{name}: {count}" for name, count in self.chat.usage.items())

    def draft(self, request: Request) -> Draft:
        """One draft, or the one that most of `votes` drafts agree on.

        An answer mends the draft that it is about, so that draft is not drawn again.
        """
        key = (request.story, id(request.schema), request.today)
        if not request.answers or key not in self._drawn:
            self._drawn[key] = self._vote(request)
        return self._drawn[key]

    def _vote(self, request: Request) -> Draft:
        drafts = [self._draw(request, draw) for draw in range(self.votes)]
        if len(drafts) == 1:
            return drafts[0]
        catalog = Catalog(request.schema)
        meanings = [_meaning(request, draft, catalog) for draft in drafts]
        winner, count = Counter(meanings).most_common(1)[0]
        draft = drafts[meanings.index(winner)]
        if count * 2 > self.votes:
            return draft
        split = f"Only {count} of {self.votes} drafts agree. Are these rules right?"
        return replace(draft, questions=(*draft.questions, split))

    def review(self, request: Request, checked: Checked) -> list[str]:
        """Have the model compare the story with its rules, read back in English."""
        # The rules alone. With the story's sentences beside them, it would read those.
        messages = prompts.reviewing(request, explain(checked), self.shortlist)
        reply = self.chat.ask(messages, prompts.REVIEW_SHAPE)
        verdict = None if reply.refusal or reply.cut_off else reply.json()
        if not verdict or not isinstance(verdict.get("same"), bool):
            return ["The model could not compare the rules with the story. Are they right?"]
        differences = _texts(verdict.get("differences"))
        if verdict["same"] and not differences:
            return []
        listed = " ".join(differences) or "no reason was given."
        return [f"Read back, the rules differ from the story: {listed} Are they right?"]

    def _draw(self, request: Request, draw: int) -> Draft:
        messages = prompts.drafting(request, self.shortlist)
        for _ in range(self.repairs + 1):
            reply = self.chat.ask(messages, prompts.DRAFT_SHAPE, draw)
            if reply.refusal:
                refusal = printable(reply.refusal)
                return Draft("", (f"The model refused this story ({refusal}). Can you reword it?",))
            if (read := _read(request, reply)) is None:
                problem = "was cut off" if reply.cut_off else "was not the JSON asked for"
                draft = Draft("", (f"The model's reply {problem}. Can you shorten the story?",))
                problems = [f"It {problem}."]
            else:
                draft, errors = read, diagnose(read.rules, request.schema)[1]
                # Asked to supply a missing required value, a model invents one.
                problems = [each.render() for each in errors if each.code != "unmet-requires"]
                if draft.questions or not problems:
                    break
            messages += prompts.repairing(reply.text, problems)
        return draft


def _read(request: Request, reply: Reply) -> Draft | None:
    found = None if reply.cut_off else reply.json()
    if not found or not isinstance(rules := found.get("rules"), list):
        return None
    if not all(isinstance(rule, dict) and isinstance(rule.get("rule"), str) for rule in rules):
        return None
    said = sentences(request.story)
    blocks = []
    for rule in rules:
        numbers = rule.get("sentences") if isinstance(rule.get("sentences"), list) else []
        # The comments are the story's own words, never the model's.
        lines = [f"# {text}" for at, text in enumerate(said, 1) if at in numbers or len(said) == 1]
        lines += [line for line in rule["rule"].split("\n") if not line.lstrip().startswith("#")]
        blocks.append("\n".join(lines) + "\n")
    return Draft("\n".join(blocks), tuple(_texts(found.get("questions"))))


def _texts(found: Any) -> list[str]:
    """With no structured output, an objection may come in any shape, and it still counts."""
    listed = found if isinstance(found, list) else [found]
    return [text for each in listed if each and (text := printable(each))]


def _meaning(request: Request, draft: Draft, catalog: Catalog) -> object:
    """What two drafts share if they differ only in names of rules and in order."""
    if draft.questions or unreadable(draft.rules, catalog):
        return None
    return frozenset(outline(read_rules(draft.rules, catalog), request.schema, request.today))
