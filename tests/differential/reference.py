"""The meaning of the rules, as plainly as it can be written: the oracle for every target.

It interprets the checked program directly, in Kleene's three-valued logic with None as unknown, and
shares with the product only the parsing of values and the matching of selectors.
"""

import copy
import operator
from datetime import date, timedelta
from decimal import Decimal, localcontext

from vsac.compiler.check import model
from vsac.compiler.lower.app import lower_app
from vsac.runtime.python.declarations import Variable
from vsac.runtime.python.hierarchy import parse_screen
from vsac.runtime.python.reading import Doubt, sight
from vsac.runtime.python.values import parse_value, resembles, to_json

ORDER = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
ROUNDINGS = {
    "round": "ROUND_HALF_UP",
    "round_even": "ROUND_HALF_EVEN",
    "round_up": "ROUND_UP",
    "round_down": "ROUND_DOWN",
}
NEVER_SEEN = object()


def every(truths):
    truths = list(truths)
    return False if False in truths else None if None in truths else True


def negate(truth):
    return None if truth is None else not truth


class World:
    """All that can change."""

    def __init__(self, schema):
        self.values = {name: {} for name, p in schema.predicates.items() if not p.key}
        self.rows = {name: [] for name, p in schema.predicates.items() if p.key}
        self.complete, self.acted_on = set(), set()
        # Each firing: the rule's name, the values then, and the tapped row.
        self.history = []
        # The reversible actions that were made with no rule to fit them.
        self.strays = set()
        self.screened = False
        self.on_page, self.claimed, self.stale, self.shown = set(), set(), set(), {}

    def copy(self):
        world = copy.copy(self)
        for name, value in vars(self).items():
            setattr(world, name, copy.copy(value))
        world.values = {name: dict(each) for name, each in self.values.items()}
        world.rows = {name: [dict(row) for row in rows] for name, rows in self.rows.items()}
        return world


class Reference:
    def __init__(self, checked, given, today):
        self.checked, self.schema, self.today = checked, checked.schema, today
        self.app = lower_app(checked.schema)
        self.world, self.warned = World(checked.schema), None
        self.given = {}
        for parameter in checked.parameters:
            kind = Variable(parameter.type, exact=True)
            self.given[parameter.name] = (
                parse_value(kind, given[parameter.name], self.app.locale, today)
                if parameter.name in given
                else self.term(parameter.default, None)
            )
        self.settle()

    def play(self, event):
        """The verdict, and the rule that permits an attempt."""
        if "attempt" in event or "permits" in event:
            before = self.world.copy()
            rule = self.attempt(
                event.get("attempt") or event["permits"], event.get("expect"), event.get("target")
            )
            if rule is None or "permits" in event:
                self.world = before
            return ("allow", rule) if rule else ("block", None)
        if "propose" in event:
            update = self.parse(event["propose"])
            unwelcome = update != self.warned and self.unwelcome(update)
            self.warned = update if unwelcome else None
            if unwelcome:
                return "warn", None
            self.claim(update)
        elif "observe" in event:
            self.observe(self.parse(event["observe"]))
        elif "remove" in event:
            self.remove(self.parse(event["remove"]))
        elif "list" in event:
            for name, rows in event["list"].items():
                self.set_rows(name, [self.parse({name: row})[name] for row in rows], numbered=True)
                self.world.complete.add(name)
        elif "screen" in event:
            self.screen(parse_screen(event["screen"]))
        self.settle()
        return "allow", None

    # Rules

    def fired(self, name):
        return sum(name in (rule.name, rule.objective) for rule, _, _ in self.world.history)

    def is_open(self, rule):
        rivals = [
            r
            for r in self.checked.rules
            if r.objective == rule.objective and r is not rule and not r.step
        ]
        beaten = rule.kind == "action" and not rule.step and any(self.fired(r.name) for r in rivals)
        return not self.fired("Done") and self.fired(rule.name) < rule.times and not beaten

    def truth(self, rule, row):
        return every(self.condition(each, row) for each in rule.conditions)

    def attempt(self, objective, expect, target):
        if expect is not None:
            self.claim(self.parse(expect))
            self.settle()
        action, row = self.schema.actions.get(objective), None
        if action and action.row:
            if not target:
                return None
            row = self.tapped(action.row, self.parse({action.row: target})[action.row])
        nevers = [rule for rule in self.checked.nevers if rule.objective == objective]
        if any(self.truth(rule, row) is not False for rule in nevers):
            return None
        for rule in self.checked.rules:
            ready = rule.objective == objective and rule.kind != "milestone" and self.is_open(rule)
            if ready and self.truth(rule, row) and self.is_fresh(rule, row):
                self.world.history.append((rule, self.world.copy().values, row))
                if action:
                    self.after(action)
                self.settle()
                return rule.name
        if action and action.reversible and not self.fired("Done"):
            self.world.strays.add(objective)
            self.after(action)
            self.settle()
            return objective
        return None

    def is_fresh(self, rule, row):
        if not rule.distinct:
            return True
        used = [
            self.pick(rule.distinct, *rest) for each, *rest in self.world.history if each is rule
        ]
        return self.pick(rule.distinct, self.world.values, row) not in [None, *used]

    def after(self, action):
        for name in action.clears:
            self.forget(name)
            predicate = self.schema.predicates[name]
            self.world.stale |= {(name, v) for v in ([None] if predicate.key else predicate.reads)}
        self.world.complete, self.world.acted_on = set(), set(self.world.rows)

    def settle(self):
        milestones = [rule for rule in self.checked.rules if rule.kind == "milestone"]
        for rule in milestones * len(milestones):
            if self.is_open(rule) and self.truth(rule, None):
                self.world.history.append((rule, self.world.copy().values, None))

    def unwelcome(self, update):
        before, self.world = self.world, self.world.copy()
        rows = {}
        for name, values in update.items():
            if name in self.world.rows:
                rows[name] = {**self.known_of(name, values), **values}
                self.set_rows(name, [rows[name]])
            else:
                rows[name] = self.world.values[name] = {**self.world.values[name], **values}
        opinions = {}
        for rule in filter(self.is_open, self.checked.rules):
            # All of a rule's conditions on one thing must accept; of those on a list, any one.
            groups = {}
            for at, match in enumerate(rule.matches):
                part = at if match.predicate in self.world.rows and not match.tapped else None
                for each in match.constraints:
                    if each.variable.name in update.get(match.predicate, ()):
                        groups.setdefault((each.variable.qualified, part), []).append(
                            self.constraint(each, rows[match.predicate])
                        )
            for (name, part), truths in groups.items():
                if rule.distinct and rule.distinct.qualified == name and part is None:
                    truths.append(self.is_fresh(rule, rows[rule.distinct.predicate]))
                opinions.setdefault(name, []).append(every(truths))
        self.world = before
        return any(not any(accepts) for accepts in opinions.values())

    # Conditions

    def condition(self, node, row):
        if isinstance(node, model.Happened):
            times = self.checked.by_name[node.name].times if node.kind == "rule" else 1
            if node.name in self.world.strays and not self.fired(node.name):
                # It has happened, but not as the story says, so it satisfies neither way.
                return None
            return (self.fired(node.name) >= times) != node.negated
        if isinstance(node, model.Absent):
            return negate(self.exists(node.rows))
        if isinstance(node, model.Comparison):
            return self.comparison(node)
        if node.tapped:
            return self.meets(node, row)
        if node.predicate in self.world.rows:
            return self.exists(node)
        return self.meets(node, self.world.values[node.predicate])

    def meets(self, match, row):
        return every(self.constraint(each, row) for each in match.constraints)

    def exists(self, match):
        truths = [self.meets(match, row) for row in self.world.rows[match.predicate]]
        unread = [] if match.predicate in self.world.complete else [None]
        return negate(every(map(negate, truths + unread)))

    def census(self, match):
        """Each row with whether it counts. One that may repeat another is never sure to."""
        rows = self.world.rows[match.predicate]
        doubtful = self.doubtful(match.predicate)
        return [
            (row, every([self.meets(match, row), None if at in doubtful else True]))
            for at, row in enumerate(rows)
        ]

    def comparison(self, node):
        wanted = self.term(node.right, node.left.variable)
        if node.left.function != "count":
            value = self.term(node.left, None)
            return None if None in (value, wanted) else ORDER[node.op](value, wanted)
        if wanted is None:
            return None
        truths = [truth for _, truth in self.census(node.left.rows)]
        fewest = truths.count(True)
        most = fewest + truths.count(None)
        if node.left.rows.predicate not in self.world.complete:
            most = max(most, wanted) + 1
        counts = [fewest, most, *([wanted] if fewest <= wanted <= most else [])]
        outcomes = {ORDER[node.op](count, wanted) for count in counts}
        return outcomes.pop() if len(outcomes) == 1 else None

    def constraint(self, node, row):
        variable, op = node.variable, node.op
        value, wanted = row.get(variable.name), self.term(node.value, variable)
        if value is None or wanted is None or (op == "contains" and not wanted):
            return None
        if op in ORDER:
            return ORDER[op](value, wanted)
        if op == "~=":
            return resembles(variable, value, wanted, None)
        if variable.type == "set":
            if op == "in":
                return len(value) > 0 and value <= wanted
            return wanted <= value if op == "contains" else not value & wanted
        return wanted in value if op == "contains" else (value in wanted) == (op == "in")

    def term(self, node, subject):
        if isinstance(node, model.Constant):
            return node.value
        if isinstance(node, model.Choices):
            items = [self.term(item, subject) for item in node.items]
            return None if None in items else items
        value = self.computed(node, subject)
        if subject and subject.type in ("text", "enum", "set") and value is not None:
            return parse_value(subject, to_json(value), self.app.locale, self.today)
        return value

    def anchor(self, weekday):
        if not weekday:
            return self.today
        which, name = weekday.split()
        week = {"this": range(7), "next": range(1, 8), "last": range(-7, 0)}[which]
        days = (self.today + timedelta(days) for days in week)
        return next(day for day in days if f"{day:%A}" == name)

    def computed(self, node, subject):
        if isinstance(node, model.Today):
            return self.anchor(node.weekday) + timedelta(node.days)
        if isinstance(node, model.Given):
            return self.given[node.name]
        if isinstance(node, model.Current):
            return self.pick(node.variable, self.world.values, None)
        if isinstance(node, model.Remembered):
            firings = [rest for rule, *rest in self.world.history if rule.name == node.rule]
            return self.pick(node.variable, *firings[-1]) if firings else None
        if isinstance(node, model.Aggregate):
            return self.aggregate(node)
        left, right = self.term(node.left, subject), self.term(node.right, subject)
        if left is None or right is None:
            return None
        if isinstance(node, model.Rounded):
            with localcontext(prec=500):
                step = Decimal(1).scaleb(-node.places)
                return (left / right).quantize(step, ROUNDINGS[node.rounding]) if right else None
        if isinstance(left, date):
            if right != int(right) or abs(right) > 700_000:
                return None
            right = timedelta(int(right))
        with localcontext(prec=500):
            return {"+": operator.add, "-": operator.sub, "*": operator.mul}[node.op](left, right)

    def aggregate(self, node):
        census = self.census(node.rows)
        if node.rows.predicate not in self.world.complete or None in [truth for _, truth in census]:
            return None
        rows = [row for row, truth in census if truth]
        if node.function == "count":
            return Decimal(len(rows))
        values = [row.get(node.variable.name) for row in rows]
        if None in values:
            return None
        if node.function in ("ascending", "descending"):
            if any(row.get("position") is None for row in rows):
                return None
            return all(
                map(ORDER["<=" if node.function == "ascending" else ">="], values, values[1:])
            )
        if node.function == "sum":
            with localcontext(prec=500):
                return sum(values, timedelta() if node.variable.type == "duration" else Decimal())
        return {"min": min, "max": max}[node.function](values) if values else None

    def pick(self, variable, values, row):
        return values.get(variable.predicate, row).get(variable.name)

    # Updates

    def parse(self, update):
        return {
            name: {v: self.read(name, v, raw) for v, raw in values.items()}
            for name, values in update.items()
        }

    def read(self, name, variable, raw, on_screen=False):
        declared = self.app.predicates[name].variables[variable]
        raw = raw.text if isinstance(raw, Doubt) else raw
        return parse_value(declared, raw, self.app.locale, self.today, on_screen)

    def key(self, name, row):
        key = [row.get(each) for each in self.schema.predicates[name].key]
        return None if None in key else key

    def doubtful(self, name):
        keys = [self.key(name, row) for row in self.world.rows[name]]
        return {at for at, key in enumerate(keys) if key is None or key in keys[:at]}

    def common(self, name, rows):
        variables = self.schema.predicates[name].variables
        return {
            v: rows[0].get(v)
            for v in variables
            if rows and all(r.get(v) == rows[0].get(v) for r in rows)
        }

    def set_rows(self, name, rows, numbered=False):
        if numbered and self.schema.predicates[name].rows:
            rows = [{**row, "position": Decimal(at)} for at, row in enumerate(rows, 1)]
        self.world.rows[name] = []
        for row in rows:
            twins = [
                each
                for each in rows
                if self.key(name, row) and self.key(name, each) == self.key(name, row)
            ]
            self.world.rows[name].append(
                {**self.common(name, twins or [row]), "position": row.get("position")}
            )
        self.world.complete.discard(name)
        self.world.acted_on.discard(name)

    def drop_doubtful(self, name):
        if doubtful := self.doubtful(name):
            self.world.rows[name] = [
                r for at, r in enumerate(self.world.rows[name]) if at not in doubtful
            ]
            self.world.complete.discard(name)

    def forget(self, name):
        if name in self.world.rows:
            self.set_rows(name, [])
        else:
            self.world.values[name] = {}

    def observe(self, update):
        for name, values in update.items():
            if name in self.world.values:
                self.world.values[name].update(values)
                continue
            self.drop_doubtful(name)
            rows, key = self.world.rows[name], self.key(name, values)
            if key is None:
                self.world.complete.discard(name)
                for row in rows:
                    row.update(
                        {v: None for v in values if v not in self.schema.predicates[name].key}
                    )
            elif same := [row for row in rows if self.key(name, row) == key]:
                same[0].update(values)
            else:
                rows.append(dict(values))

    def remove(self, update):
        for name, values in update.items():
            predicate = self.schema.predicates[name]
            if not predicate.key or "position" in predicate.key or not self.key(name, values):
                self.forget(name)
                continue
            self.drop_doubtful(name)
            rest = [
                row
                for row in self.world.rows[name]
                if self.key(name, row) != self.key(name, values)
            ]
            if len(rest) < len(self.world.rows[name]):
                self.world.rows[name] = [{**row, "position": None} for row in rest]

    def claim(self, update):
        for name, values in update.items():
            predicate = self.schema.predicates[name]
            if predicate.reads and not self.world.screened:
                self.world.claimed.add(name)
            elif predicate.reads:
                values = {
                    v: x
                    for v, x in values.items()
                    if v not in predicate.reads and not predicate.key
                }
            if values:
                self.observe({name: values})

    def known_of(self, name, values):
        names = self.schema.predicates[name].key if self.key(name, values) else values
        clues = {v: values[v] for v in names if values[v] is not None}
        rows = [
            row for row in self.world.rows[name] if all(row.get(v) == x for v, x in clues.items())
        ]
        return self.common(name, rows if clues else [])

    def tapped(self, name, values):
        reads = self.schema.predicates[name].reads
        overruled = {*reads, "position"} if self.world.screened and reads else ()
        return {
            **self.known_of(name, values),
            **{v: x for v, x in values.items() if v not in overruled},
        }

    # Screens

    def screen(self, screen):
        parameters = {name: str(to_json(value)) for name, value in self.given.items()}
        for name, predicate in self.app.predicates.items():
            if predicate.reads or predicate.on or predicate.rows:
                self.see(name, predicate, sight(screen, predicate, parameters))
        self.world.screened, self.world.claimed = True, set()

    def see(self, name, predicate, sighting):
        world, here = self.world, sighting.where == "page"
        collects = predicate.keep_always and predicate.key and not predicate.rows
        entered = here and name not in world.on_page and not collects
        left = sighting.where == "away" and not predicate.keep_always
        if entered or left or name in world.claimed:
            self.forget(name)
        world.on_page = world.on_page | {name} if here else world.on_page - {name}
        if sighting.busy and here and not (predicate.key and predicate.keep_always):
            self.forget(name)
        if sighting.where == "keep" or sighting.busy:
            return
        if not predicate.key:
            values = self.agreed(name, sighting.readings)
            shown = self.agreed(name, sighting.readings, doubted_too=True)
            for variable in predicate.reads:
                found = sighting.readings.get(variable, ())
                if len({self.read(name, variable, raw, True) for raw in found}) > 1:
                    if (name, variable) not in world.stale:
                        world.shown.pop((name, variable), None)
                elif self.is_stale((name, variable), shown.get(variable)):
                    values[variable] = None
            world.values[name].update(values)
            return
        readings = sighting.rows if predicate.rows else [sighting.readings] * here
        rows = [self.agreed(name, each) for each in readings]
        shown = [self.agreed(name, each, doubted_too=True) for each in readings]
        mark = [{v: x for v, x in row.items() if x is not None} for row in shown]
        if self.is_stale((name, None), mark or None) or not here:
            return
        if predicate.rows:
            self.see_list(name, rows, sighting.scrolls)
            world.complete |= {name} if sighting.whole else set()
        elif collects:
            self.observe({name: rows[0]})
        else:
            last = world.rows[name][0] if world.rows[name] else {}
            same = self.key(name, {**last, **rows[0]}) == self.key(name, last)
            self.set_rows(name, [{**last, **rows[0]} if same else rows[0]])

    def see_list(self, name, shown, scrolls):
        known, outdated = self.world.rows[name], name in self.world.acted_on
        if not scrolls:
            shown = [dict.fromkeys(self.schema.predicates[name].reads) | row for row in shown]
        windows = (
            [known[at : at + len(shown)] for at in range(len(known))]
            if scrolls and shown
            else [known]
        )
        for window in windows:
            same = all(
                k.get(v) == x for k, row in zip(window, shown, strict=False) for v, x in row.items()
            )
            if same and len(window) == len(shown) and not outdated:
                return
        beyond = []
        if scrolls and not outdated and "position" not in self.schema.predicates[name].key:
            keys, doubtful = [self.key(name, row) for row in shown], self.doubtful(name)
            beyond = [
                r
                for at, r in enumerate(known)
                if at not in doubtful and self.key(name, r) not in keys
            ]
        self.set_rows(name, [{**row, "position": None} for row in beyond] + shown, not scrolls)

    def agreed(self, name, readings, doubted_too=False):
        values = {
            v: {self.read(name, v, raw, True) for raw in found}
            for v, found in readings.items()
            if found
        }
        for v in values:
            if not doubted_too and any(isinstance(raw, Doubt) for raw in readings[v]):
                values[v] = {None}
        return {v: each.pop() if len(each) == 1 else None for v, each in values.items()}

    def is_stale(self, what, value):
        last = self.world.shown.get(what, NEVER_SEEN)
        self.world.shown[what] = value
        if value is None or (last is not NEVER_SEEN and last != value):
            self.world.stale.discard(what)
        return what in self.world.stale
