"""Groups a story's clauses into steps, each with its action and its branches."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from vsac.encode import english
from vsac.encode.embedded.actions import find_order, implied_deed
from vsac.encode.embedded.catalog import Catalog, Deed
from vsac.encode.embedded.choices import choice_candidates
from vsac.encode.embedded.clauses import Clause, Mood, Statement, gives_order
from vsac.encode.embedded.linker import Linker
from vsac.encode.embedded.lists import tells_of_list
from vsac.encode.embedded.logic import Doubt
from vsac.encode.embedded.relations import outcome_words
from vsac.encode.embedded.tokens import containing, spelled, trailing, use
from vsac.encode.embedded.verbs import agent, only_looks, own_verb

_GO = english.word_set("only just do go ahead proceed continue with so it that this please")


@dataclass(eq=False)
class Branch:
    """What to do when `test` holds (or, with `unless`, does not) and no earlier branch's does.

    `tried` says that the test is about this branch's own values: "Book X. If it is full, ...".
    """

    clauses: list[Clause] = field(default_factory=list)
    deed: Deed | None = None
    test: list[Clause] = field(default_factory=list)
    unless: bool = False
    tried: bool = False
    idle: bool = False

    @property
    def name(self) -> str:
        return self.deed.name if self.deed else ""

    @property
    def has_values(self) -> bool:
        return any(clause.has_values for clause in self.clauses)


Step = list[Branch]


@dataclass
class Outline:
    steps: list[Step] = field(default_factory=list)
    bans: list[Branch] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)

    def ask(self, text: str) -> None:
        self.doubts.append(Doubt(text))


def outline(statements: list[Statement], linker: Linker) -> Outline:
    result, catalog = Outline(), linker.catalog
    for statement in statements:
        branches = _branches(statement, catalog, result)
        if not branches:
            continue
        if statement.condition and not (statement.condition_first or statement.otherwise):
            # In "add it and pay if it is cheap", the condition is about the nearer action.
            test = statement.condition[0].tokens
            early = {c for c in statement.body for t in c.tokens for w in test if t.start < w.start}
            while branches[0].deed and any(early.intersection(b.clauses) for b in branches[1:]):
                if not (branches[0].deed.action.reversible or branches[1].idle):
                    name, words = branches[0].deed.name, spelled(test)
                    result.ask(f"{name} does not depend on “{words}”. Is that right?")
                _add_plain(branches.pop(0), result)
        first = branches[0]
        if statement.otherwise:
            _add_otherwise(first, statement, result)
        elif statement.condition:
            _add_conditional(first, statement, result)
        else:
            _add_plain(first, result)
        for branch in branches[1:]:
            _add_plain(branch, result)
    lifted = [ban.unless and not ban.clauses[0].says("never") for ban in result.bans]
    if not result.steps and lifted == [True]:
        # Alone, "don't sign unless it is free" is "sign only if it is free".
        result.steps.append([replace(result.bans.pop(), unless=False)])
    _settle_actions(result, linker)
    for at in range(len(result.steps) - 1):
        earlier, step = result.steps[at : at + 2]
        if prior := next((c for c in step[0].clauses if _comes_first(c, catalog)), None):
            result.steps[at : at + 2] = step, earlier
            for clause in earlier[0].clauses:
                clause.later = True
            if at:
                result.ask(f"Which steps does “{prior.sentence.text}” come before?")
    return result


def _comes_first(clause: Clause, catalog: Catalog) -> bool:
    """Whether it is the second half of "Pay, but first remove the milk"."""
    order = None if clause.later else find_order(clause, catalog)
    lead = [t for t in clause.sentence.tokens if order and t.start < order.verb.start]
    return bool(trailing(lead, "first(?: ,)?|start by") or (order and clause.says("first$")))


def _branches(statement: Statement, catalog: Catalog, result: Outline) -> list[Branch]:
    """One branch for each action of a statement. What it forbids goes to `result`."""
    branches: list[Branch] = []
    for clause in statement.body:
        is_ban = clause.mood is Mood.NOTHING and not (statement.condition or statement.otherwise)
        said = clause.says(r"not \w+ anything|nothing is \w+")
        if is_ban and said and (said[0].is_negation or said[2].stem in catalog.verbs):
            # "Don't delete anything" forbids, where no condition makes it a way out.
            clause.mood, said[1].used, said[2].used = Mood.DO, False, False
        asks_why = any("reason" in s.name or "why" in s.description for s in catalog.slots)
        gives_reason = asks_why and containing(clause.sentence.tokens, "because|since")
        if clause.mood is Mood.ASIDE and gives_reason:
            clause.mood = Mood.DO
        earlier = [b.deed for step in (*result.steps, branches) for b in step if b.deed]
        order = find_order(clause, catalog)
        is_new = order and order.deed not in earlier
        if order and is_new and clause.afterwards and order.negation and earlier:
            clause.mood, clause.afterwards = Mood.DO, False  # "Then no file is deleted".
        order = order if clause.mood is Mood.DO else None
        _settle_mood(clause, order is not None, earlier, catalog)
        branch = Branch([clause], order.deed if order else None, idle=clause.mood is Mood.NOTHING)
        if order:
            use([*order.negation, *[order.verb] * order.verb.is_value])
            # In "a Gold member books", one word of who acts is a value.
            if who := agent(clause):
                chosen = choice_candidates(clause, catalog.inputs, catalog)
                use({*who}.difference(*(each.tokens for each in chosen)))
        banned = [each.sentence for ban in result.bans for each in ban.clauses]
        if order and not order.negation and clause.breaker == "and" and clause.sentence in banned:
            result.ask(f"Is “{spelled(clause.tokens)}” asked for, and not forbidden?")
        if order and order.negation:
            guarded = statement.condition or statement.otherwise
            if not guarded or branch.has_values or order.negation[0].symbol != "not":
                branch.test, branch.unless = statement.condition, statement.unless
                statement.condition = []
                result.bans.append(branch)
                continue
            branch.idle, branch.deed = True, None
        if branches and _continues(branches[-1], branch):
            _absorb(branches[-1], branch)
        else:
            branches.append(branch)
    return branches or ([Branch()] if statement.condition else [])


def _settle_mood(clause: Clause, orders: bool, earlier: list[Deed], catalog: Catalog) -> None:
    """After an order, "a confirmation is shown" is a check, though nothing marks it as one."""
    earlier = earlier or [each for each in catalog.deeds if clause.keyword == "ac"][:1]
    if clause.keyword == "given" and not orders and tells_of_list(clause, catalog):
        clause.mood = Mood.CHECK
    if not earlier or clause.keyword in ("given", "when"):
        return
    rows = english.content_stems(earlier[-1].action.row or "")
    names_row = any(t.stem in rows for t in clause.tokens) and clause.says("#|no|gone")
    is_seen = earlier[-1].action.reversible or (names_row and earlier[-1].undoes)
    if clause.mood is Mood.CHECK and is_seen:
        clause.afterwards = True  # "Delete it, and check that two files remain".
    states = clause.says(r"(?<=\w )(?:is|are|be|was|has|sees?|\w+s)")
    if clause.mood is not Mood.DO or orders or not states:
        return
    if clause.keyword == "ac" and containing(clause.sentence.tokens, "afterwards?"):
        clause.mood, clause.afterwards = Mood.CHECK, True
        use(clause.says("afterwards?"))
    results = [s for s in catalog.slots if s.predicate.name in catalog.outcome_predicates]
    values = english.content_stems(" ".join(v for s in results for v in s.variable.values))
    names = earlier[-1].verbs.union(values, *(slot.name for slot in results))
    is_done = any(t.stem in names and t.word.endswith(("ed", "nt")) for t in clause.tokens[-1:])
    stems = {token.stem for token in clause.tokens}
    is_flag = any(slot.type == "boolean" and slot.name <= stems for slot in catalog.inputs)
    is_plain = not (clause.has_values or is_flag)
    if results and is_plain and (outcome_words(clause.tokens) or (is_done and clause.is_step)):
        clause.mood, clause.afterwards = Mood.CHECK, True


def _continues(current: Branch, new: Branch) -> bool:
    """Whether `new` only says more about the same action."""
    if current.idle or new.idle:
        return False
    first = new.clauses[0] if new.clauses else None
    orders = [clause for clause in current.clauses if clause.may_order]
    is_apart = _is_own_step(current) or any(new.name in c.unsuited for c in orders)
    told = (c.odds for c in orders if c.has_values and not c.is_step and new.name in c.odds)
    is_apart |= any(max(odds.values()) > max(odds[new.name], 2) for odds in told)
    if first and first.later and not current.deed and is_apart:
        return False
    if current.deed and first and first.later and first.mood is Mood.DO:
        is_again = current.has_values and (new.has_values or containing(first.tokens, "again"))
        is_over = first.is_phrase or any(each.afterwards for each in current.clauses)
        return new.deed is current.deed and not (is_again or is_over)
    return not (current.deed and new.deed) or current.deed is new.deed


def _is_own_step(branch: Branch) -> bool:
    """Whether a clause has values and a verb that may be any action's: "cash out $60"."""
    return any(each.has_values and own_verb(each) for each in branch.clauses)


def _absorb(current: Branch, new: Branch) -> None:
    for clause in new.clauses:
        clause.afterwards |= bool(current.deed) and clause.later and clause.mood is Mood.CHECK
    current.clauses += new.clauses
    current.deed = current.deed or new.deed


def _add_plain(branch: Branch, result: Outline) -> None:
    step = result.steps[-1] if result.steps else []
    if branch.idle and len(step) > 1 and not (step[-1].deed or step[-1].has_values):
        step[-1].idle = True  # "Otherwise wait, and do nothing".
        step[-1].clauses += branch.clauses
    elif branch.idle:
        result.ask(f"When should nothing be done? “{branch.clauses[0].sentence.text}”")
    elif len(acting := [b for b in step if not b.idle]) == 1 and _continues(acting[0], branch):
        _absorb(acting[0], branch)
    else:
        result.steps.append([branch])


def _add_otherwise(branch: Branch, statement: Statement, result: Outline) -> None:
    if result.steps and result.steps[-1][-1].idle and not result.steps[-1][-1].clauses:
        result.steps[-1].pop()  # "Unless" said no more than that there is another case.
    if not result.steps or not result.steps[-1][-1].test:
        text = (branch.clauses or statement.condition)[0].sentence.text
        result.ask(f"Otherwise than what? “{text}” follows no condition.")
        return
    branch.test, branch.unless = statement.condition, statement.unless
    result.steps[-1].append(branch)


def _add_conditional(branch: Branch, statement: Statement, result: Outline) -> None:
    step = result.steps[-1] if result.steps else []
    last = step[-1] if step else None
    words = [token for clause in (*statement.condition, *branch.clauses) for token in clause.tokens]
    setback = containing(words, "instead|not|full|unavailable|sold|fails?")
    same = last is not None and (branch.deed is None or branch.deed is last.deed)
    replaces = branch.idle or setback or (same and statement.condition_first and branch.has_values)
    is_order = last and (last.deed or (last.has_values and not branch.deed))
    is_second = statement.condition_first or branch.idle or containing(words, "instead")
    if last and last.test and (replaces or same) and statement.condition_first:
        branch.test, branch.unless = statement.condition, statement.unless
        step.append(branch)
    elif last and replaces and is_order and is_second:
        last.test += statement.condition
        last.unless, last.tried = not statement.unless, True
        step.append(branch)
    else:
        if last and len(step) == 1 and not last.test and _continues(last, branch):
            # "Tell me if it is over $40" does not say that it must be.
            said = [token for clause in branch.clauses for token in clause.tokens if token.is_word]
            rest = [token for token in said if token.word not in _GO]
            goes_on = not rest or (len(said) == 1 and gives_order(said))
            if last.deed and not (branch.deed or branch.has_values or goes_on):
                result.ask(f"Is {last.deed.name} to wait for the condition in “{spelled(said)} …”?")
            _absorb(last, branch)
            branch = last
        else:
            result.steps.append([branch])
        branch.test, branch.unless = statement.condition, statement.unless
        if statement.unless and not branch.idle:
            result.steps[-1].append(Branch(idle=True))


def _is_crowded(first: Branch, second: Branch, deed: Deed | None, linker: Linker) -> bool:
    """Whether they give one variable two values, and so cannot be one use of the action."""
    both = [each for each in (*first.clauses, *second.clauses) if each.may_order]
    return linker.link(both, deed).crowded


def _settle_actions(result: Outline, linker: Linker) -> None:
    """Give an action to each branch whose clauses name none, or join it to a step that does."""
    is_test = any(c.keyword == "when" for step in result.steps for c in step[0].clauses)
    for step in list(result.steps):
        first, index = step[0], result.steps.index(step)
        for previous, branch in zip([None, *step], step, strict=False):
            if not branch.deed and not branch.idle:
                looks = any(each.has_values and only_looks(each) for each in branch.clauses)
                implied = implied_deed(branch.clauses, linker.catalog, linker.drafted.actions)
                # What a branch beside it asks for is no guide: "Go with Ada, or else ask again".
                is_own = _is_own_step(branch) and is_test <= any(c.is_step for c in branch.clauses)
                near = [step] if is_own else result.steps[max(0, index - 1) : index + 2]
                implied = None if implied in (b.deed for each in near for b in each) else implied
                is_same = previous and not any(previous.name in c.unsuited for c in branch.clauses)
                branch.deed = previous.deed if previous and is_same and not looks else implied
        if not index or step[1:] or first.deed or first.test or _is_own_step(first):
            continue
        earlier = [branch for branch in result.steps[index - 1] if not branch.idle]
        unsuited = {name for clause in first.clauses for name in clause.unsuited}
        if earlier and all(each.name not in unsuited for each in earlier):
            # "Delete Tea, then Milk" is a second use. What else follows "then" is a check.
            is_bare = not any(c.says("is|are|be|was|has|have|i") for c in first.clauses[:1])
            is_use = is_bare and _is_crowded(earlier[0], first, earlier[0].deed, linker)
            for clause in first.clauses:
                clause.afterwards |= clause.later and not (clause.is_step or is_use)
            for branch in earlier:
                branch.clauses += first.clauses
            result.steps.remove(step)
    for step, following in pairwise(list(result.steps)):
        if len(step) == len(following) == 1 and _fills_in(step[0], following[0], linker):
            following[0].clauses[:0] = step[0].clauses
            following[0].deed = following[0].deed or step[0].deed
            result.steps.remove(step)


def _fills_in(first: Branch, second: Branch, linker: Linker) -> bool:
    """Whether two of a test's steps fill in one form, which only one of them sends."""
    deed, clauses = second.deed or first.deed, [*first.clauses, *second.clauses]
    is_apart = first.test or second.test or any(c.afterwards or c.is_phrase for c in first.clauses)
    if is_apart or not (deed and first.deed in (None, deed) and all(c.is_step for c in clauses)):
        return False
    sent = [c for c in clauses if c.may_order and c.has_values and find_order(c, linker.catalog)]
    is_other = any(deed.name in c.unsuited or c.says("again|another|_") for c in clauses)
    return not (is_other or sent[1:] or _is_crowded(first, second, deed, linker))
