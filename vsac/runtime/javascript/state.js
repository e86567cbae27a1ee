// All that a monitor knows, and the questions that generated rules ask of it.

import { localToday, namedDay } from "./dates.js";
import { failure, reported, written } from "./failures.js";
import { mapValues, POSITION, Table } from "./table.js";
import { add, boolean, counted, duration, equal, number, order, parseValue } from "./values.js";

export function splitName(name) {
  const dot = name.indexOf(".");
  return dot < 0 ? [name, ""] : [name.slice(0, dot), name.slice(dot + 1)];
}

function filled(names, value) {
  return Object.fromEntries(names.map((name) => [name, value]));
}

/** A view of `data`, which is plain JSON. Variables go by names such as "Transfer.amount". */
export class State {
  static start(spec, today) {
    const predicates = Object.entries(spec.app.predicates);
    const unkeyed = predicates.flatMap(([owner, { key, variables }]) =>
      key ? [] : Object.keys(variables).map((name) => `${owner}.${name}`),
    );
    const keyed = Object.fromEntries(predicates.filter(([, { key }]) => key));
    return new State(spec.app, {
      version: 1,
      today,
      // Whether the day moves on with the clock.
      ticks: false,
      given: {},
      values: filled(unkeyed, null),
      tables: mapValues(keyed, Table.empty),
      // How often each rule has fired, and each objective has happened.
      counts: filled(spec.counters, 0),
      // Values as they were when a rule fired, and those that a `distinct` rule has used.
      memory: filled(spec.memory, null),
      taken: filled(spec.taken, []),
      // Why a variable is unknown, where it is not simply unseen.
      notes: {},
      hasScreen: false,
      // For each predicate: whether its page is in front, and whether it holds a proposed value.
      onPage: mapValues(spec.app.predicates, () => false),
      claimed: mapValues(spec.app.predicates, () => false),
      // What screens last showed of a variable or list, and whether that predates an action.
      seen: filled([...unkeyed, ...Object.keys(keyed)], false),
      stale: filled([...unkeyed, ...Object.keys(keyed)], false),
    });
  }

  constructor(app, data) {
    this.app = app;
    this.data = data;
  }

  copy() {
    return new State(this.app, JSON.parse(JSON.stringify(this.data)));
  }

  /** Today, or a day so many after it. */
  day(days = 0) {
    return add(counted("date", this.data.today), number(String(days)));
  }

  namedDay(text) {
    return counted("date", namedDay(text, this.data.today));
  }

  variable(name) {
    const [predicate, variable] = splitName(name);
    return this.app.predicates[predicate].variables[variable];
  }

  /** The variables of a predicate that screens show. */
  readable(predicate) {
    const { variables } = this.app.predicates[predicate];
    return Object.keys(variables).filter((name) => variables[name].read);
  }

  /** Null for a predicate without a key. */
  table(name) {
    const predicate = this.app.predicates[name];
    return predicate.key ? new Table(predicate, this.data.tables[name]) : null;
  }

  parse(name, raw, onScreen = false) {
    const variable = this.variable(name);
    const on = (day) => parseValue(variable, raw, this.app.locale, day, onScreen);
    const value = on(this.data.today);
    if (variable.type === "date" && this.data.ticks && localToday() !== this.data.today) {
      // After midnight, "Tomorrow" may have been written on either day.
      return equal(value, on(localToday())) ? value : null;
    }
    return value;
  }

  // Updates

  forget(predicate, note = "") {
    if (this.table(predicate)) {
      this.table(predicate).replace([]);
      return;
    }
    for (const variable of Object.keys(this.app.predicates[predicate].variables)) {
      const name = `${predicate}.${variable}`;
      if (this.data.values[name] !== null) this.store(name, null, note);
    }
  }

  store(name, value, note) {
    this.data.values[name] = value;
    if (value === null) this.data.notes[name] = note;
  }

  /** Forget a predicate, and distrust what the screen shows of it until that changes. */
  clear(predicate) {
    this.forget(predicate, "not seen since the action");
    const variables = this.readable(predicate).map((name) => `${predicate}.${name}`);
    for (const name of this.table(predicate) ? [predicate] : variables) {
      this.data.stale[name] = true;
    }
  }

  outdateLists() {
    for (const table of Object.values(this.data.tables)) {
      Object.assign(table, { complete: false, outdated: true });
    }
  }

  // Values

  /** The value of "Cart.total", or of a remembered "R1.Cart.total". */
  value(name) {
    return name in this.data.memory ? this.data.memory[name] : this.data.values[name];
  }

  /** Text from elsewhere, normalised as this variable's is. */
  readAs(name, value) {
    return value === null ? null : this.parse(name, value.shown);
  }

  /** The rows that surely match, and how many more might. A matcher gives a row's failures. */
  matching(predicate, matcher = () => []) {
    const sure = [];
    let unsure = 0;
    for (const { key, row } of this.data.tables[predicate].entries) {
      const failed = matcher(row);
      if (!failed.length && key !== null) sure.push(row);
      else if (failed.every((each) => each.observed === null || each.expected === null)) unsure++;
    }
    return { sure, unsure, complete: this.data.tables[predicate].complete };
  }

  /** `count` of a predicate, or a function of a variable's values, if nothing is in doubt. */
  aggregate(operation, name, matcher) {
    const [predicate, variable] = splitName(name);
    const { sure, unsure, complete } = this.matching(predicate, matcher);
    if (unsure || !complete) return null;
    if (operation === "count") return number(String(sure.length));
    const values = sure.map((row) => row[variable]);
    if (values.includes(null)) return null;
    if (operation === "ascending" || operation === "descending") {
      if (sure.some((row) => !row[POSITION])) return null;
      const inOrder = operation === "ascending" ? values : values.reverse();
      return boolean(inOrder.slice(1).every((value, at) => order(inOrder[at], value) <= 0));
    }
    if (operation === "sum") {
      return values.reduce(
        add,
        this.variable(name).type === "duration" ? duration(0) : number("0"),
      );
    }
    const sign = operation === "min" ? 1 : -1;
    return values.sort((left, right) => sign * order(left, right))[0] ?? null;
  }

  // Explanations

  /** Explain a comparison. `source` and `subject` are its sides as written, if computed. */
  unmet(rule, name, op, wanted, seen, { source = "", subject = "" } = {}) {
    const [predicate, variable] = splitName(name);
    const declared = this.variable(name);
    const [expected, observed] = [reported(declared, wanted), reported(declared, seen)];
    let right = expected === null ? "unknown" : written(declared, expected);
    if (source && source !== right) right = `${source} (${right})`;
    const doubt = subject
      ? "it needs the whole list, and every value readable"
      : this.data.notes[name] || "not seen";
    const saw =
      observed === null ? `but it is unknown: ${doubt}` : `saw ${written(declared, observed)}`;
    const reason = `${subject || variable} ${op} ${right}, ${saw}`;
    const details = { predicate, variable, part: subject ? null : 0 };
    return failure(rule, op, expected, observed, reason, details);
  }
}
