"""A guard as assertions, one for each constraint, for generated and woven flows alike."""

from collections.abc import Iterator

from vsac.compiler.check import model
from vsac.compiler.check.secrets import Secrets
from vsac.compiler.schema.model import DONE
from vsac.compiler.syntax.statements import DIRECTIONS
from vsac.targets.maestro.commands import VSAC, Command, assertion, expression, vsac, when
from vsac.targets.maestro.support import Support

# The starts of the labels that `vsac run` looks for in Maestro's report.
IRREVERSIBLE = "Irreversible: "
SCREEN = "Screen: "
REPORT = expression(f"{VSAC}?.report()")

_LONGEST_LABEL = 110


class Guards:
    def __init__(self, support: Support) -> None:
        self.checked, self.secrets = support.checked, Secrets(support.checked, {})

    def guard(self, objective: str, rule: str = "") -> list[Command]:
        """`rule` is the one that the flow means to use. Without one, any rule may permit it."""
        permits = self.checked.by_objective.get(objective, [])
        permits = [each for each in permits if rule in ("", each.name)]
        lines = [
            self.line(f"{each.name}: {words}", vsac("meets", each.name, *names))
            for each in permits
            if len(permits) == 1
            for words, *names in self._checks(each)
        ]
        for never in (each for each in self.checked.nevers if each.objective == objective):
            words = " and ".join(each[0] for each in self._checks(never))
            title = f"{never.name}: not {words or objective}"
            lines.append(self.line(title, vsac("meets", never.name)))
        who = " or ".join(each.name for each in permits) or "A rule"
        title = f"{who} finishes the story" if objective == DONE else f"{who} permits {objective}"
        return [*lines, self.line(title, vsac("attempt", objective, *filter(None, [rule])))]

    def holds(self, method: str, rule: str, *variables: str) -> Command:
        """One assertion for a rule that permits nothing irreversible, or for some variables."""
        checks = self._checks(self.checked.by_name[rule])
        names = [name.partition(".")[2] for name in variables]
        words = ", ".join(each[0] for each in checks if not names or each[1] in names)
        title = f"{rule}: {words or self.checked.by_name[rule].objective}"
        return self.line(title, vsac(method, rule, *variables))

    def expectation(self) -> list[Command]:
        expect = self.checked.expect
        return (
            [assertion(f"The story ends by {expect}", vsac("finished", expect))] if expect else []
        )

    def line(self, title: str, check: str) -> Command:
        words = str(self.secrets.masked(title))
        is_long = len(words) > _LONGEST_LABEL
        return assertion(words[: _LONGEST_LABEL - 1] + "…" if is_long else words, check)

    def _checks(self, rule: model.Rule) -> Iterator[tuple[str, ...]]:
        """The words of each, and the name and the operator by which its failures are known."""
        for each in rule.conditions:
            match each:
                case model.Match(predicate, ()):
                    yield f"there is a {predicate}", predicate
                case model.Match():
                    for part in each.constraints:
                        name = part.variable.name
                        is_twice = sum(c.variable.name == name for c in rule.constraints) > 1
                        yield _words(part), name, *[part.op] * is_twice
                case model.Absent(rows):
                    words = ", ".join(map(_words, rows.constraints))
                    yield f"no {rows.predicate}({words})", rows.predicate
                case model.Happened():
                    yield f"{'not ' * each.negated}{each.name}", each.name
                case model.Comparison(left):
                    is_secret = left.variable and left.variable.secret
                    right = f" {each.op} {'•••' if is_secret else each.written_right}"
                    is_order = left.function in DIRECTIONS
                    yield each.written_left + right * (not is_order), left.rows.predicate


def _words(constraint: model.Constraint) -> str:
    written = "•••" if constraint.variable.secret else constraint.written
    return f"{constraint.variable.name} {constraint.op} {written}"


def explanation() -> Command:
    """For `onFlowComplete`. Of a failed flow Maestro reports only the last selector, never a label.

    So this looks for the reason as a text, which puts it in the console and in JUnit.
    """
    failure = f"{VSAC}?.failure"
    return when(failure, [{"extendedWaitUntil": {"visible": expression(failure), "timeout": 0}}])
