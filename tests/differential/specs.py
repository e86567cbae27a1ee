"""Random specs over app.yaml. The checker weeds out those that make no sense."""

from tests.differential import values
from vsac.compiler.syntax.printer import literal
from vsac.compiler.syntax.statements import ROUNDINGS
from vsac.compiler.value_types import TYPES

GIVEN = (
    'given who: text, limit: number = 2, when: date = today + 1, picks: set = ["Mon"],\n'
    '  due: date = next Monday + 1, note: text = ""'
)
LISTS = ("Task", "Offer", "Place", "Contact")


def random_spec(rng, schema):
    lines, earlier = [GIVEN], []
    for number in range(1, rng.randint(2, 5)):
        objective = rng.choice([*schema.actions, "Send", "Seen"])
        tail = ""
        if objective != "Seen" and rng.random() < 0.3:
            row = {"Delete": "Task.title", "Book": "Offer.price"}.get(objective, "Account.owner")
            tail = " times 2" + rng.choice(("", f" distinct {row}"))
        lines.append(f"# {rng.choice(values.TEXTS).replace(chr(10), ' ')}")
        lines.append(f"R{number}: {_body(rng, schema, objective, earlier)} -> {objective}{tail}")
        earlier.append((f"R{number}", objective))
    uses_milestone = "Seen & " if any(objective == "Seen" for _, objective in earlier) else ""
    lines.append(f"End: {uses_milestone}{_body(rng, schema, 'Done', earlier)} -> Done")
    if rng.random() < 0.4:
        action = rng.choice([each for _, each in earlier if each != "Seen"] or ["Done"])
        lines.append(f"Cap: never {action} when {_body(rng, schema, action, earlier)}")
    return "\n".join(lines) + "\n"


def _body(rng, schema, objective, earlier):
    conditions = [_condition(rng, schema, earlier) for _ in range(rng.choice((1, 1, 2)))]
    action = schema.actions.get(objective)
    if action and action.row and rng.random() < 0.7:
        conditions[0] = _match(rng, schema, action.row, earlier)
    return " & ".join(conditions)


def _condition(rng, schema, earlier):
    kind = rng.random()
    if kind < 0.2 and earlier:
        return rng.choice(("", "", "not ")) + rng.choice(rng.choice(earlier))
    if kind < 0.3:
        return f"no {_rows(rng, schema, rng.choice(LISTS), earlier)}"
    if kind < 0.34:
        name, by = rng.choice((("Task", "cost"), ("Task", "title"), ("Offer", "takes")))
        return (
            f"{rng.choice(('ascending', 'descending'))}({_rows(rng, schema, name, earlier)}.{by})"
        )
    if kind < 0.47:
        order = rng.choice(TYPES["number"].operators[:6])
        left = _aggregate(rng, schema, earlier)
        return f"{left} {order} {rng.choice(('0', '1', '2', '1.5', '$limit', 'Account.balance'))}"
    return _match(rng, schema, rng.choice(["Form", "Form", "Form", *schema.predicates]), earlier)


def _rows(rng, schema, name, earlier):
    return _match(rng, schema, name, earlier) if rng.random() < 0.6 else name


def _aggregate(rng, schema, earlier):
    name, variable = rng.choice((("Task", "cost"), ("Offer", "price"), ("Contact", "age")))
    function = rng.choice(("count", "count", "min", "max", "sum"))
    return (
        f"{function}({_rows(rng, schema, name, earlier)}{f'.{variable}' * (function != 'count')})"
    )


def _match(rng, schema, name, earlier):
    variables = list(schema.predicates[name].variables.values())
    constraints = []
    for variable in rng.choices(variables, k=rng.choice((1, 1, 2))):
        op = rng.choice(TYPES[variable.type].operators)
        count = rng.randint(1, 3) if op.endswith("in") and variable.type != "set" else 0
        terms = [_term(rng, schema, variable, earlier) for _ in range(count or 1)]
        constraints.append(
            f"{variable.name} {op} " + (f"[{', '.join(terms)}]" if count else terms[0])
        )
    return f"{name}({', '.join(constraints)})"


def _term(rng, schema, variable, earlier):
    if rng.random() < 0.65:
        return literal(values.pick(rng, variable))
    then = f"{rng.choice(earlier)[0]}." if earlier and rng.random() < 0.5 else ""
    divisor = rng.choice(("-3", "4", "$limit"))
    computed = {
        "text": ("$who", "$note", f"{then}Account.owner", "Form.code"),
        "enum": ("$who", f"{then}Form.account"),
        "number": (
            "$limit",
            f"{then}Account.balance",
            f"{then}Account.balance - 0.1",
            "0.1 + 0.2",
            "Form.amount + $limit",
            rng.choice(("Account.balance * 0.5", "(Form.amount - 1) * $limit")),
            f"{rng.choice(ROUNDINGS)}(Account.balance / {divisor}, {rng.choice('012')})",
            "",
        ),
        "date": (
            *("today", "today - 1", "$when", f"{then}Account.since + 1", "today + $limit", "$due"),
            *("this Saturday", "next saturday - 4", "last FRIDAY", "Next Sunday + $limit"),
        ),
        "time": (f"{then}Form.at",),
        "duration": ("min(Offer.takes)", "sum(Offer.takes) - 5m", "1h + 30m"),
        "boolean": ("Result.ok", f"{then}Form.urgent"),
        "set": ("$picks", f"{then}Account.tags", "Form.days"),
    }
    return rng.choice(computed[variable.type]) or _aggregate(rng, schema, earlier)
