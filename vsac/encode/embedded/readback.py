"""The embedded decode check: each flag of a permit, read back as a sentence and judged.

A negation that the encoder does not know, as in "insurance is unnecessary", leaves no word over.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from vsac.compiler.check.model import Checked, Constant
from vsac.compiler.schema import Variable
from vsac.encode import readers
from vsac.encode.wording import sentences, stems

_SURE = 0.8


def contradictions(story: str, checked: Checked) -> Iterator[str]:
    # A condition's sentence states the opposite of what its other branch requires.
    plain = [each for each in sentences(story) if not re.search(r"(?i)\b(if|unless|never)\b", each)]
    for rule in (rule for rule in checked.rules if rule.kind == "action"):
        for each in rule.constraints:
            flag, value = each.variable, each.value
            if flag.type != "boolean" or not isinstance(value, Constant):
                continue
            is_on, claim = value.value == (each.op == "="), flag_claim(flag)
            for sentence in plain:
                about = sentence in rule.sentence and stems(sentence) & stems(
                    f"{flag.name} {flag.description}"
                )
                for verdict in (about and claim and readers.judge(sentence, (claim,))) or ():
                    if (verdict.contradicts if is_on else verdict.implies) > _SURE:
                        yield (
                            f"Read back, {flag.qualified} {each.op} {each.written} goes against "
                            f"“{sentence}” Should it be on or off?"
                        )


def flag_claim(flag: Variable) -> str | None:
    """The sentence that is true when the flag is on, from a description that starts "Whether"."""
    said = re.fullmatch(r"(?i)whether (?:or not )?(.+?)(?: or not)?\.?", flag.description)
    if not said:
        return None
    return f"I want {said[1]}." if said[1].startswith("to ") else f"{said[1].capitalize()}."
