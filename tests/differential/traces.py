"""Random traces, steered towards the rules so that attempts are allowed as well as blocked."""

from xml.sax.saxutils import quoteattr

from tests.differential import values
from vsac.compiler.check import solve


class Tracer:
    def __init__(self, rng, checked):
        self.rng, self.checked, self.schema = rng, checked, checked.schema
        self.with_screens = rng.random() < 0.45
        self.last_rows = {}

    def trace(self):
        rng, events = self.rng, []
        rules = list(self.checked.rules)
        for rule in [*rules, *rng.choices(rules, k=3)]:
            nevers = [never for never in self.checked.nevers if rng.random() < 0.8]
            names = [
                part.predicate
                for r in (rule, *nevers)
                for part in r.parts
                if hasattr(part, "predicate")
            ]
            names += rng.sample(["Account", "Form", "Result", "Task", "Offer"], 2)
            events += self.show(list(dict.fromkeys(names)), rule)
            events += [event for _ in range(rng.choice((0, 0, 1, 2))) for event in self.noise(rule)]
            events += [self.attempt(rule) for _ in range(rng.choice((1, 1, 2)))]
        return events

    def show(self, names, rule):
        rng, events = self.rng, []
        if self.with_screens:
            events += [{"screen": self.screen(names, rule)}] * rng.choice((1, 1, 1, 2))
        for name in names:
            predicate = self.schema.predicates[name]
            if self.with_screens and predicate.reads and rng.random() < 0.7:
                continue
            if predicate.key and rng.random() < 0.8:
                rows = self.rows(name, rule)
                events.append({"list": {name: [self.spelt(name, row) for row in rows]}})
                if self.with_screens and predicate.rows and rng.random() < 0.5:
                    events.append({"screen": self.screen(names, rule, again=name)})
            else:
                events.append({"observe": self.update(name, rule)})
        return events

    def noise(self, rule):
        rng = self.rng
        name = rng.choice(
            [*self.schema.predicates, *(match.predicate for match in rule.matches * 4)]
        )
        kind = rng.choice(
            ("observe", "propose", "propose", "propose", "remove", "screen", "roadmap")
        )
        if kind == "screen":
            return [{"screen": self.screen([], rule)}] * self.with_screens
        event = {kind: True if kind == "roadmap" else self.update(name, rng.choice((rule, None)))}
        return [event] * (rng.choice((1, 2)) if kind == "propose" else 1)

    def attempt(self, rule):
        rng = self.rng
        objective = (
            rule.objective
            if rng.random() < 0.9
            else rng.choice([*self.schema.actions, "Done", "Fly"])
        )
        event = {rng.choice(("attempt", "attempt", "attempt", "permits")): objective}
        if rule.matches and rng.random() < 0.2:
            event["expect"] = self.update(rng.choice(rule.matches).predicate, rule)
        action = self.schema.actions.get(objective)
        if action and action.row and rng.random() < 0.9:
            rows = self.last_rows.get(action.row) or [self.row(action.row, rule)]
            at = rng.randrange(len(rows))
            row = {**rows[at], "position": at + 1}
            names = rng.choice((self.schema.predicates[action.row].key, row))
            event["target"] = self.spelt(action.row, {name: row[name] for name in names})
        return event

    def row(self, name, rule):
        """Values for all of a predicate's variables, most of which the rule accepts."""
        row = {}
        for variable in self.schema.predicates[name].variables.values():
            wanted = [
                each for each in (rule.constraints if rule else ()) if each.variable == variable
            ]
            bounds = [(each.op, solve.constant(each.value, values.TODAY)) for each in wanted]
            bounds = [bound for bound in bounds if bound[1] is not None]
            near = solve.candidates(variable, bounds) if bounds else []
            if bounds and self.rng.random() < 0.85:
                near = [value for value in near if solve.meets(variable, value, bounds)]
            value = self.rng.choice(near) if near else values.pick(self.rng, variable)
            row[variable.name] = _as_shown(value)
        return row

    def rows(self, name, rule):
        rows = [
            self.row(name, self.rng.choice((rule, None))) for _ in range(self.rng.randint(0, 3))
        ]
        self.last_rows[name] = rows
        return rows

    def update(self, name, rule):
        row = {v: value for v, value in self.row(name, rule).items() if self.rng.random() < 0.93}
        return {name: self.spelt(name, row)}

    def spelt(self, name, row, on_screen=False):
        variables = self.schema.predicates[name].variables
        return {
            v: value
            if v == "position" and isinstance(value, int)
            else values.spell(self.rng, variables[v], value, self.schema.locale, on_screen)
            for v, value in row.items()
        }

    def screen(self, names, rule, again=None):
        """uiautomator XML that shows these predicates. With `again`, a part of that list again."""
        rng = self.rng
        parts = [node(id="dialog", text="Sure?")] * (rng.random() < 0.3)
        for name in names:
            predicate = self.schema.predicates[name]
            if predicate.rows:
                scrolls = rng.random() < 0.5
                rows = (
                    self.last_rows[name][rng.randint(0, scrolls) :]
                    if name == again
                    else self.rows(name, rule)
                )
                inner = [node(*self.fields(name, row), id=name.lower()) for row in rows]
                parts.append(node(*inner, id=f"{name.lower()}s", scrollable=str(scrolls).lower()))
            elif predicate.reads:
                parts.append(node(*self.fields(name, self.row(name, rule)), id=name.lower()))
        return f'<?xml version="1.0" encoding="UTF-8"?><hierarchy>{node(*parts)}</hierarchy>'

    def fields(self, name, row):
        nodes = []
        reads = self.schema.predicates[name].reads
        for variable, shown in self.spelt(name, {v: row[v] for v in reads}, on_screen=True).items():
            chance, id_ = self.rng.random(), reads[variable].selector.id
            if chance < 0.04:
                continue
            if isinstance(shown, bool):
                nodes.append(node(id=id_, checkable="true", checked=str(shown).lower()))
            elif isinstance(shown, list):
                ticked = {member.upper() for member in row[variable]}
                nodes += [
                    node(
                        id=id_,
                        text=day,
                        checkable="true",
                        checked=str(day.upper() in ticked).lower(),
                    )
                    for day in ("Mon", "Tue", "Sat")
                ]
            elif variable == "code":
                nodes += [node(text="Code:"), node(), node(text=shown)]
            elif variable == "length":
                nodes.append(node(**{"id": id_, "content-desc": shown}))
            else:
                text = f"Total: {shown}" if variable == "amount" else shown
                nodes.append(node(id=id_, text=text, hint=text if chance < 0.07 else ""))
                nodes += [node(id=id_, text=self.rng.choice((text, "2")))] * (chance > 0.95)
        return nodes


def _as_shown(value):
    if isinstance(value, frozenset):
        return frozenset(map(_as_shown, value))
    return getattr(value, "shown", value)


def node(*children, id="", **attributes):
    attributes["resource-id"] = f"com.example:id/{id}" if id else ""
    written = " ".join(f"{name}={quoteattr(value)}" for name, value in attributes.items())
    return f"<node {written}>{''.join(children)}</node>"
