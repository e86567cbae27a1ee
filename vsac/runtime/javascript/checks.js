// What generated rules are made of. Each check gives its failures, or none if it is known to hold.

import { compareDecimals } from "./decimals.js";
import { failure } from "./failures.js";
import { equal, order, resembles } from "./values.js";

const RELATIONS = {
  "=": equal,
  "!=": (seen, wanted) => !equal(seen, wanted),
  "<": (seen, wanted) => order(seen, wanted) < 0,
  "<=": (seen, wanted) => order(seen, wanted) <= 0,
  ">": (seen, wanted) => order(seen, wanted) > 0,
  ">=": (seen, wanted) => order(seen, wanted) >= 0,
  like: (seen, wanted, variable) => resembles(variable, seen, wanted),
  substring: (seen, wanted) => seen.key.includes(wanted.key),
  among: (seen, wanted) => wanted.key.some((key) => equal(seen, { key })),
  superset: (seen, wanted) => wanted.key.every((key) => seen.key.includes(key)),
  subset: (seen, wanted) => seen.key.length > 0 && seen.key.every((x) => wanted.key.includes(x)),
  disjoint: (seen, wanted) => !seen.key.some((key) => wanted.key.includes(key)),
};

export function all(...checks) {
  return checks.flat();
}

export function any(...checks) {
  return checks.every((failed) => failed.length) ? checks.flat() : [];
}

/** What `in` takes. It is unknown if any of its items is. */
export function choices(...items) {
  if (items.includes(null)) return null;
  return { type: "choices", shown: items.map((x) => x.shown), key: items.map((x) => x.key) };
}

/** Unknown in place of the empty text or set. */
export function nonEmpty(value) {
  return value?.key.length ? value : null;
}

/** The checks of one rule, on one state. */
export class Checks {
  constructor(state, rule, focus) {
    this.state = state;
    this.rule = rule;
    // {predicate, row}, to ask whether one row in particular meets the conditions on its list.
    this.focus = focus;
  }

  /** Both sides are known, and the relation holds or, if `negated`, does not. */
  test(name, seen, relation, wanted, { negated = false, op = relation, ...sides } = {}) {
    const known = seen !== null && wanted !== null;
    if (known && RELATIONS[relation](seen, wanted, this.state.variable(name)) !== negated)
      return [];
    return [this.state.unmet(this.rule, name, op, wanted, seen, sides)];
  }

  /** The value is known, and a `distinct` rule has not used it. */
  fresh(name, seen, slot) {
    const taken = choices(...this.state.data.taken[slot]);
    return this.test(name, seen, "among", taken, {
      negated: true,
      op: "not in",
      source: "those used",
    });
  }

  /** A rule or an objective has happened `limit` times or, if not `wanted`, has not. */
  happened(name, limit, wanted, reason) {
    if (this.state.data.counts[name] >= limit === wanted) return [];
    return [failure(this.rule, "happened", wanted, !wanted, reason, { predicate: name })];
  }

  /** The rule can fire no more. */
  closed(reason) {
    return [failure(this.rule, "open", true, false, reason)];
  }

  forbidden() {
    return [failure(this.rule, "never", false, true, "it is never allowed")];
  }

  /** The relation holds however the rows in doubt turn out. An incomplete list has no most. */
  count(subject, predicate, op, wanted, matcher) {
    const { sure, unsure, complete } = this.state.matching(predicate, matcher);
    const [fewest, most] = [sure.length, complete ? sure.length + unsure : null];
    if (wanted !== null) {
      const low = compareDecimals(String(fewest), wanted.key);
      const high = most === null ? Infinity : compareDecimals(String(most), wanted.key);
      const holds = {
        "=": low === 0 && high === 0,
        "!=": low > 0 || high < 0,
        "<": high < 0,
        "<=": high <= 0,
        ">": low > 0,
        ">=": low >= 0,
      };
      if (holds[op]) return [];
    }
    let saw = fewest === most ? `${most}` : `between ${fewest} and ${most}`;
    if (most === null) saw = `${fewest} in a list that has not been read to its end`;
    const expected = wanted?.shown ?? null;
    const reason = `${subject} ${op} ${expected ?? "unknown"}, saw ${saw}`;
    return [failure(this.rule, op, expected, String(fewest), reason, { predicate })];
  }

  /** Nothing if a row matches, or else the failures of the row that comes nearest. */
  someRow(predicate, part, matcher = () => []) {
    const table = this.state.table(predicate);
    const onKey = (miss) => miss.filter((x) => table.predicate.key.includes(x.variable)).length;
    const rows = this.focus?.predicate === predicate ? [this.focus.row] : table.rows;
    const misses = rows.map((row) => matcher(row));
    misses.sort((left, right) => onKey(left) - onKey(right) || left.length - right.length);
    let nearest = misses[0] ?? matcher(table.blank);
    if (!misses.length && !nearest.length) {
      const reason = `no ${predicate} was seen`;
      nearest = [failure(this.rule, "exists", true, null, reason, { predicate })];
    }
    return nearest.map((each) => ({ ...each, part }));
  }

  /** Nothing if the whole list has been read and each row passes. With no matcher, none does. */
  everyRow(predicate, matcher) {
    const { rule } = this;
    const table = this.state.table(predicate);
    const present = failure(rule, "exists", false, true, `there is a ${predicate}`, { predicate });
    const judge = matcher ?? (() => [present]);
    const failed = table.rows.map((row) => judge(row)).find((each) => each.length);
    if (failed) return failed.map((each) => ({ ...each, part: null }));
    if (table.data.complete) return [];
    const reason = `the ${predicate} list has not been read to its end`;
    const { variable } = judge(table.blank)[0];
    return [failure(rule, "complete", true, false, reason, { predicate, variable, part: null })];
  }
}

/** A rule's failures, each with the words of the story. */
export function checkRule(rule, state, row, focus = null) {
  const failed = rule.check(new Checks(state, rule.name, focus), state, row);
  return failed.map((each) => ({ ...each, sentence: rule.sentence ?? "" }));
}
