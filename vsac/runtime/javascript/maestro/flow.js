// What a flow's expressions call, as `output.vsac`.

import { failure, listed } from "../failures.js";
import { Monitor } from "../monitor.js";
import { mapValues, POSITION } from "../table.js";
import { parseReadings } from "../updates.js";
import { duration, number, order } from "../values.js";
import { Chooser } from "./choices.js";
import { scanList } from "./lists.js";
import { Task } from "./task.js";
import { atRest } from "./web.js";

/** Neither Maestro nor its scripts have a way to sleep. */
function pause(until) {
  while (Date.now() < until);
}

export class Flow extends Chooser {
  /**
   * `view` is {predicates, reads, lists, signs, timeouts, names}. `env` holds the flow's
   * environment variables, and `maestro` is Maestro's object of that name.
   */
  constructor(spec, view, env, maestro) {
    super();
    Object.assign(this, { spec, view, env, maestro, doneBy: null, deadline: null, givenUp: [] });
    // What kept a value that was tried from being judged, since the last action.
    this.doubts = [];
    // By the number of a branch or loop in the flow.
    this.decisions = {};
    this.choices = {};
    this.misses = [];
    this.started = Date.now();
    this.startReading();
  }

  start(given = mapValues(this.spec.parameters, (_, name) => this.env[`GIVEN_${name}`])) {
    this.monitor = new Monitor(this.spec, given, this.env.VSAC_TODAY);
    return this;
  }

  // Time

  /** Maestro cannot see what the app still has to do after a gesture, so give it time. */
  settle() {
    pause(Date.now() + this.view.timeouts.settle * 500);
  }

  /** An app may yet take back what an action seemed to do. */
  settleAction() {
    pause(this.landed() + this.view.timeouts.settle * 1000);
  }

  /** Maestro may take seconds to make a gesture, so time counts from the first wait after it. */
  landed() {
    this.actedAt = Math.min(this.actedAt, Date.now());
    return this.actedAt;
  }

  /** As a loop's condition: true at first, and then until `isDone` or until time is up. */
  retries(isDone, seconds) {
    if (this.deadline !== null && (isDone() || this.isOverdue)) {
      this.deadline = null;
      return false;
    }
    this.deadline ??= Date.now() + seconds * 1000;
    // Reading is slow, so the last one starts after the deadline.
    this.isOverdue = Date.now() > this.deadline;
    return true;
  }

  /** Read the screen, and again while a value that the objective is judged on is unknown. */
  needsValues(objective, mayScroll = true) {
    const rules = this.spec.rules.filter((each) => each.objective === objective);
    const isUnknown = (x) => x.variable && x.observed === null && !this.view.lists[x.predicate];
    const isKnown = (rule) => !this.unmet(rule.name).some(isUnknown);
    const permits = rules.filter((rule) => rule.kind !== "never");
    const isDone = () =>
      rules.every(isKnown) ||
      (permits.some((rule) => this.holds(rule.name)) &&
        rules.every((rule) => permits.includes(rule) || isKnown(rule)));
    const goesOn = this.retries(isDone, this.view.timeouts.screen);
    this.seeks = goesOn && mayScroll;
    return goesOn;
  }

  /** Read until one of the tests holds. Each is a rule, or a list of a rule and its variables. */
  awaits(...tests) {
    const goesOn = this.retries(() => this.anyHolds(tests), this.view.timeouts.outcome);
    this.isAwaiting =
      goesOn && tests.every((x) => this.monitor.rule([x].flat()[0]).objective === "Done");
    return goesOn;
  }

  /** As `awaits`; and then once more, in case the app takes the outcome back. */
  awaitsLasting(...tests) {
    if (this.outcomes) {
      this.isWary = this.hasVanished && !this.isWary;
      if (!this.isWary) this.outcomes = null;
      return this.isWary;
    }
    this.landed();
    if (this.awaits(...tests)) return true;
    if (!this.anyHolds(tests)) return false;
    const { onPage } = this.monitor.state.data;
    this.outcomes = Object.keys(onPage).filter((x) => onPage[x] && !this.view.lists[x]);
    this.hasVanished = false;
    this.settleAction();
    return true;
  }

  anyHolds(tests) {
    return tests.some((test) => this.holds(...[test].flat()));
  }

  startClock() {
    this.started = Date.now();
  }

  stopClock() {
    this.elapsed = duration(Math.ceil((Date.now() - this.started) / 1000));
  }

  sawDuration(predicate, variable) {
    this.monitor.observe({ [predicate]: { [variable]: this.elapsed } });
  }

  // Lists

  /** Start to go through a list: to its end or, for a `rule`, to the first row that meets it. */
  scan(name, rule = "") {
    this.row = null;
    this.misses = [];
    this.list = new Task(this.scanning(name, rule), ({ kind, held }) => {
      if (kind === "row") return this.rowRead(name);
      return ["peek", "back", "forward"].includes(kind) ? this.copied() : held === true;
    });
  }

  *scanning(name, rule) {
    const { css, columns, ...entry } = this.view.lists[name];
    const spinner = this.view.signs.css;
    const list = { ...entry, css, spinner, rest: css && atRest(spinner), key: columns[0] };
    const takes = rule ? (...place) => this.takes(name, rule, ...place) : null;
    const { rows, complete } = yield* scanList(list, takes);
    if (rule) return;
    const { state } = this.monitor;
    this.monitor.screen({ [name]: { where: "page", rows, scrolls: true } });
    if (complete && !state.data.stale[name]) {
      this.monitor.list({ [name]: rows.map((row) => parseReadings(state, name, row)) });
    } else {
      state.data.tables[name].complete = false;
    }
  }

  /** As a loop's condition: read each row that shows the rule's text, until one meets the rule. */
  seeksRow(name, rule) {
    if (!this.lookup) {
      Object.assign(this, { lookup: { index: 0 }, row: null, misses: [] });
      return true;
    }
    const row = this.rowRead(name);
    const isThere = Object.values(row).flat().length > 0;
    const goesOn = isThere && !this.takes(name, rule, row, NaN, this.lookup.index++);
    if (!goesOn) this.lookup = null;
    return goesOn;
  }

  rowRead(name) {
    const found = this.readings[name];
    this.startReading();
    return Object.fromEntries(this.view.lists[name].columns.map((x) => [x, found?.[x] ?? []]));
  }

  /** If the row meets the rule's condition on its list, it becomes `row`, with its `index`. */
  takes(name, rule, readings, position, index) {
    const { state } = this.monitor;
    const seen = state.data.seen[name];
    this.monitor.screen({ [name]: { where: "page", rows: [readings], scrolls: true } });
    // One row does not show whether the list has changed.
    if (this.view.lists[name].cleared) state.data.seen[name] = seen;
    const place = Number.isNaN(position) ? null : number(String(position));
    const target = { ...parseReadings(state, name, readings), [POSITION]: place };
    const failed = this.monitor.unmet(rule, target, name).filter((x) => x.predicate === name);
    this.misses.push(failed);
    this.row = failed.length ? null : { index, target };
    return !failed.length;
  }

  // Branches and loops

  /** No constraint of the rule on these variables fails; without any, all of the rule holds. */
  holds(rule, ...variables) {
    return !this.unmet(rule, variables).length;
  }

  /** For an action on a row: the failures of the picked row, or else of the nearest. */
  unmet(rule, variables = [], target = null) {
    const { monitor } = this;
    const on = monitor.rowOf(monitor.rule(rule).objective);
    const rows = target ? [target] : on ? monitor.state.table(on).rows : [];
    const concerns = (x) => !variables.length || variables.includes(`${x.predicate}.${x.variable}`);
    return (rows.length ? rows : [{}])
      .map((row) => monitor.unmet(rule, row).filter(concerns))
      .sort((a, b) => a.length - b.length)[0];
  }

  /** Whether a variable is known, and is "<" or ">" the last value worked out, or ISO text. */
  compare(name, op, text = null) {
    const seen = this.monitor.state.value(name);
    const iso = seen?.type === "number" && text !== null;
    const bound = iso ? number(text) : this.monitor.state.parse(name, text ?? this.computed);
    return seen !== null && bound !== null && order(seen, bound) * (op === "<" ? -1 : 1) > 0;
  }

  /** If the next guard blocks, these rules are blamed first. */
  gaveUp(...rules) {
    this.givenUp = rules;
  }

  // Guards. Each gives a strict boolean, and leaves its reasons in `failure`.

  /** One part of a guard: the rule; or its check on a name, such as a variable, with an operator. */
  meets(rule, name, op) {
    const failed = this.blockers(this.monitor.rule(rule).objective, rule);
    const isNamed = (x) => !name || x.variable === name || x.predicate === name;
    const isMet = !failed.some((x) => x.rule === rule && isNamed(x) && (!op || x.op === op));
    return isMet || this.block(this.monitor.rule(rule).objective, failed);
  }

  /** The whole guard, which uses up its permit. A block blames `rule`, if the flow meant one. */
  attempt(objective, rule) {
    const failed = this.blockers(objective, rule);
    if (failed.length) return this.block(objective, failed);
    if (objective === "Done" && this.doubts.length) {
      return this.conclude("Done was blocked: a choice could not be judged", this.doubts);
    }
    const verdict = this.monitor.attempt(objective, { target: this.row?.target });
    if (objective === "Done") this.doneBy ??= verdict.rule;
    Object.assign(this, { doubts: [], givenUp: [], aim: null, actedAt: Infinity });
    return verdict.verdict === "allow" && this.conclude("", []);
  }

  /** A reversible step needs no permit, but the rule for which it is taken must hold. */
  takesStep(rule) {
    const { objective } = this.monitor.rule(rule);
    const failed = this.unmet(rule, [], this.monitor.rowOf(objective) && this.row?.target);
    return this.conclude(`${rule} does not hold`, failed) && this.attempt(objective, rule);
  }

  blockers(objective, rule) {
    const { failed } = this.monitor.permits(objective, { target: this.row?.target });
    const isMeant = (x) => x.rule === rule || this.monitor.rule(x.rule)?.kind === "never";
    return rule && failed.some(isMeant) ? failed.filter(isMeant) : failed;
  }

  block(objective, failed) {
    const givenUp = this.givenUp.flatMap((name) => this.unmet(name));
    return this.conclude(`${objective} was blocked`, [...givenUp, ...failed]);
  }

  /** As `holds`. */
  requires(rule, ...variables) {
    return this.conclude(`${rule} does not hold`, this.unmet(rule, variables));
  }

  foundRow(rule, predicate) {
    const { key } = this.spec.app.predicates[predicate];
    const onKey = (failed) => failed.filter(({ variable }) => key.includes(variable)).length;
    const [nearest] = this.misses.sort((a, b) => onKey(a) - onKey(b) || a.length - b.length);
    const none = failure(rule, "exists", true, null, `no such ${predicate} was seen`, {
      predicate,
    });
    const failed = this.row ? [] : (nearest ?? [none]);
    return this.conclude(`no ${predicate} row meets ${rule}`, failed);
  }

  /** Done has been allowed; by this rule, if the spec insists on one. */
  finished(rule = this.doneBy) {
    if (this.doneBy === null) return false;
    const reason = `the spec expects it to finish the run, but ${this.doneBy} did`;
    const failed = this.doneBy === rule ? [] : [failure(rule, "expect", rule, this.doneBy, reason)];
    return this.conclude("the wrong rule finished the run", failed);
  }

  conclude(summary, failed) {
    this.outcome = { summary, failed };
    const where = this.screen ? ` on the screen ${this.screen}` : "";
    this.failure = failed.length ? this.verbatim(`${summary}${where}. ${listed(failed)}`) : null;
    return !failed.length;
  }

  /** The copied text is what the app says about a step that went wrong. */
  quoteApp() {
    this.complaint = this.copied()?.trim();
    if (this.complaint) {
      const before = this.failure ?? "A step failed.";
      this.failure = `${before} ${this.verbatim(`The app says "${this.complaint}"`)}`;
    }
  }

  /** For `vsac run`. */
  report() {
    const { outcome, doneBy, complaint, screen, problem } = this;
    return JSON.stringify({ ...outcome, doneBy, complaint, screen, problem }).replaceAll(
      "$",
      "\\u0024",
    );
  }
}
