"""The first pass: from parsed statements to typed rules."""

from dataclasses import replace
from typing import Literal

from vsac.compiler.check import model, parameters, terms
from vsac.compiler.check.scope import Scope, error
from vsac.compiler.schema import Schema, Variable
from vsac.compiler.schema.model import DONE
from vsac.compiler.syntax import ast, printer
from vsac.diagnostics import MAX_ERRORS, Diagnostic, InputError, Span, closest, suggest
from vsac.runtime.python.text import normalise

MAX_TIMES = 1_000_000

_Entry = tuple[str, ast.Rule | ast.Never, str]


def resolve(
    program: ast.Program, policy: ast.Program | None, schema: Schema, problems: list[Diagnostic]
) -> tuple[model.Checked, set[str]]:
    """Adds to `problems`. Also returns the names that have errors, for later passes to spare."""
    scope = Scope(schema, problems)
    entries = _declare(scope, program, "R")
    for name, text in schema.navigation.given.items():
        default = model.Constant(normalise(text, exact=True))
        scope.parameters.setdefault(name, model.Parameter(name, "text", default))
    policy_scope = Scope(schema, problems)
    policy_entries = _declare_policy(policy_scope, policy, scope) if policy else []
    rules = [_rule(scope, *entry) for entry in entries]
    rules += [_rule(policy_scope, *entry) for entry in policy_entries]
    _check_objectives(scope, program, entries)
    for rule in rules:
        parameters.check_selectors(scope, rule)
    named = {
        each.name
        for rule in rules
        for each in rule.conditions
        if isinstance(each, model.Happened) and not each.negated and rule.kind != "never"
    }
    rules = [replace(rule, step=True) if rule.name in named else rule for rule in rules]
    checked = model.Checked(
        schema=schema,
        source=program.source,
        rules=tuple(rule for rule in rules if rule.kind != "never"),
        nevers=tuple(rule for rule in rules if rule.kind == "never"),
        parameters=tuple(scope.parameters.values()),
        expect=_expected(scope, program),
    )
    return checked, scope.doubtful


def _declare(scope: Scope, program: ast.Program, prefix: str) -> list[_Entry]:
    """Fill the scope, and return each rule with its name and sentence."""
    entries: list[_Entry] = []
    position = 0
    for entry in program.entries:
        node = entry.statement
        if isinstance(node, ast.Given):
            for parameter in node.parameters:
                parameters.declare(scope, parameter)
        elif isinstance(node, ast.Broken):
            position += "given" not in program.source.lines[entry.first_line - 1].split()[:1]
            scope.doubtful |= {*node.names, f"{prefix}{position}"}
        elif not isinstance(node, ast.Expect):
            position += 1
            name = node.name.text if node.name else f"{prefix}{position}"
            _check_name(scope, name, (node.name or node).span)
            scope.rules.setdefault(name, node)
            entries.append((name, node, entry.sentence))
            if isinstance(node, ast.Rule) and node.objective.text not in (
                DONE,
                *scope.schema.actions,
            ):
                scope.milestones.setdefault(node.objective.text, node.objective)
    for name, milestone in scope.milestones.items():
        if name in scope.rules:
            scope.report(
                "repeated-name", f"{name} names both a rule and a milestone", milestone.span
            )
    return entries


def _check_name(scope: Scope, name: str, span: Span) -> None:
    if name in scope.rules:
        first = scope.rules[name].span
        place = f"line {first.line}" + (
            f" of {first.source.name}" if first.source != span.source else ""
        )
        scope.report("repeated-name", f"there is already a rule {name}, on {place}", span)
    elif name == DONE or name in scope.schema.actions:
        scope.report("repeated-name", f"{name} is an objective, so it cannot name a rule", span)
    elif "." in name or not name.isprintable():
        scope.report("bad-name", "a rule's name needs printable text with no . in it", span)


def _declare_policy(scope: Scope, policy: ast.Program, spec: Scope) -> list[_Entry]:
    for entry in policy.entries:
        if not isinstance(entry.statement, ast.Never | ast.Broken):
            scope.report("policy", "a policy holds only `never` rules", entry.statement.span)
    entries = [
        entry for entry in _declare(scope, policy, "Policy") if isinstance(entry[1], ast.Never)
    ]
    for name, node, _ in entries:
        if name in spec.rules:
            _check_name(spec, name, node.span)
    return entries


def _rule(scope: Scope, name: str, node: ast.Rule | ast.Never, sentence: str) -> model.Rule:
    objective = node.objective.text
    kind: Literal["action", "done", "milestone", "never"] = "milestone"
    if isinstance(node, ast.Never):
        kind = "never"
    elif objective == DONE or objective in scope.schema.actions:
        kind = "done" if objective == DONE else "action"
    source = printer.statement(replace(node, name=ast.Name(name, span=node.span)))
    rule = model.Rule(name, kind, objective, (), source, sentence, node.span)
    conditions = []
    for condition in (*node.conditions, None):
        try:
            if condition:
                conditions.append(_condition(scope, rule, condition))
            elif isinstance(node, ast.Rule):
                rule = replace(rule, times=_times(rule, node), distinct=_distinct(scope, node))
        except InputError as problem:
            scope.problems += problem.diagnostics
            scope.doubtful.add(name)
            if len(scope.problems) >= MAX_ERRORS:
                raise InputError(scope.problems) from None
    return replace(rule, conditions=tuple(conditions))


def _condition(scope: Scope, rule: model.Rule, node: ast.Condition) -> model.Condition:
    match node:
        case ast.Match():
            predicate = scope.predicate(node.predicate)
            if not node.constraints and not predicate.key:
                raise error(
                    "vacuous", f"{predicate.name}() checks nothing; add a constraint", node.span
                )
            tapped = scope.row_of(rule.objective) == predicate.name
            return replace(terms.match(scope, predicate, node), tapped=tapped)
        case ast.Absent():
            return model.Absent(
                terms.match(scope, scope.list_predicate(node.rows.predicate), node.rows)
            )
        case ast.Comparison():
            if node.op in ("in", "not in"):
                raise error(
                    "wrong-operator", f"{node.left.function} takes =, !=, <, <=, > or >=", node.span
                )
            left, measured = terms.aggregate(scope, node.left)
            right = terms.operand(scope, measured, node.op, node.right, node)
            return model.Comparison(
                left, node.op, right, printer.term(node.left), printer.term(node.right)
            )
        case ast.Happened():
            return _happened(scope, rule, node)


def _happened(scope: Scope, rule: model.Rule, node: ast.Happened) -> model.Happened:
    name, actions = node.name.text, scope.schema.actions
    if name in actions:
        return model.Happened(name, "action", node.negated, node.span)
    named = scope.rules.get(name)
    if name == DONE or (named and named.objective.text == DONE):
        raise error(
            "unreachable", f"nothing happens after {DONE}, so {name} is no condition", node.span
        )
    if isinstance(named, ast.Never):
        raise error("unreachable", f"{name} is a `never` rule, which does not fire", node.span)
    if not named and name not in scope.milestones:
        hint = suggest(name, [*actions, *scope.milestones, *scope.rules])
        if name in scope.schema.predicates:
            hint = f"; a predicate takes constraints, as in {name}(…)"
        message = f"there is no action, milestone or rule {name}{hint}"
        raise scope.unknown("unknown-name", name, message, node.name.span)
    if (node.negated or rule.kind == "never") and not (named and named.objective.text in actions):
        use = "in a `never` rule" if rule.kind == "never" else "negated"
        message = f"the milestone {name} cannot be {use}: an unknown value leaves it unreached too"
        raise error("negated-milestone", message, node.span)
    return model.Happened(name, "rule" if named else "milestone", node.negated, node.span)


def _times(rule: model.Rule, node: ast.Rule) -> int:
    if node.times is None:
        return 1
    if rule.kind != "action":
        raise error(
            "wrong-value",
            f"only an action takes `times`, and {rule.objective} is not one",
            node.times.span,
        )
    times = node.times.value
    if times != int(times) or not 1 <= times <= MAX_TIMES:
        raise error(
            "wrong-value", f"`times` takes a whole number from 1 to {MAX_TIMES:,}", node.times.span
        )
    return int(times)


def _distinct(scope: Scope, node: ast.Rule) -> Variable | None:
    if node.distinct is None:
        return None
    predicate = scope.predicate(node.distinct.predicate)
    variable = scope.variable(predicate, node.distinct.variable)
    if node.times is None:
        raise error("wrong-value", "`distinct` goes with `times`", node.distinct.span)
    if predicate.key and scope.row_of(node.objective.text) != predicate.name:
        message = f"{predicate.name} is a list, and {node.objective.text} is not made on its rows"
        raise error("is-a-list", message, node.distinct.span)
    if variable.secret:
        raise error(
            "secret", f"`distinct` would store the secret {variable.qualified}", node.distinct.span
        )
    return variable


def _check_objectives(scope: Scope, program: ast.Program, entries: list[_Entry]) -> None:
    objectives = [DONE, *scope.schema.actions]
    used = {
        each.name.text
        for _, node, _ in entries
        for each in node.conditions
        if isinstance(each, ast.Happened) and each.name.text != node.objective.text
    }
    for name, milestone in scope.milestones.items():
        meant = closest(name, objectives)
        # Misspelt in both places, it would pass for a milestone.
        if (name not in used and name not in scope.doubtful) or (
            meant or ""
        ).lower() == name.lower():
            message = f"{name} is not an action of the app"
            message += "" if name in used else ", and no other rule uses it as a milestone"
            scope.report("unknown-action", message + suggest(name, objectives), milestone.span)
            scope.doubtful |= {name, meant or name}
    for _, node, _ in entries:
        if isinstance(node, ast.Never) and node.objective.text not in objectives:
            message = f"the app has no action {node.objective.text}"
            scope.report(
                "unknown-action",
                message + suggest(node.objective.text, objectives),
                node.objective.span,
            )
    finishes = any(isinstance(n, ast.Rule) and n.objective.text == DONE for _, n, _ in entries)
    broken = any(isinstance(entry.statement, ast.Broken) for entry in program.entries)
    if not finishes and not broken and DONE not in scope.doubtful:
        span = entries[-1][1].span if entries else Span(program.source)
        scope.report("no-done", f"no rule ends in `-> {DONE}`, so the story can never finish", span)


def _expected(scope: Scope, program: ast.Program) -> str | None:
    nodes = [
        entry.statement for entry in program.entries if isinstance(entry.statement, ast.Expect)
    ]
    for node in nodes[1:]:
        scope.report("repeated-name", "a spec has at most one `expect`", node.span)
    if not nodes:
        return None
    name = nodes[0].rule
    finishing = [
        n for n, r in scope.rules.items() if isinstance(r, ast.Rule) and r.objective.text == DONE
    ]
    if name.text not in finishing and name.text not in scope.doubtful:
        message = f"`expect` takes a rule that ends in {DONE}{suggest(name.text, finishing)}"
        scope.report("unknown-name", message, name.span)
    return name.text
