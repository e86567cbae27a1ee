"""A question about a story, and the answers that it offers."""

from dataclasses import asdict, dataclass
from typing import Any

from vsac.project import stories

# The answers that are no rule text.
KEEP = stories.KEEP
NOTHING = "nothing"
AS_READ = "story"


@dataclass(frozen=True)
class Option:
    value: str
    label: str


@dataclass(frozen=True)
class Question:
    """An answer is stored under `id`. If the question is `free`, it need not be an option."""

    id: str
    text: str
    options: tuple[Option, ...] = ()
    free: bool = False

    def __str__(self) -> str:
        return self.text

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "options": [asdict(each) for each in self.options]}


def confirmation(text: str, *others: Option) -> Question:
    """A question about the rules as a whole, which only reading them can settle."""
    return Question(text, text, (*others, Option(KEEP, "the rules are right as they are")))
