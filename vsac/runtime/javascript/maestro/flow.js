// What a flow's expressions call, as `output.vsac`.

import { failure, listed } from "../failures.js";
import { Monitor } from "../monitor.js";
import { mapValues, POSITION } from "../table.js";
import { parseReadings } from "../updates.js";
import { number, order } from "../values.js";
import { LookupQueue } from "./lookup_queue.js";
import { Entries } from "./entries.js";
import { scanList } from "./lists.js";
import { readAll, readView, sight } from "./reading.js";

export class Flow extends Entries {
  /**
   * `view` is {platform, predicates, choices, screens, outcomeSeconds, names}: see `sight`. `env`
   * holds the flow's environment variables, and `maestro` is Maestro's object of that name.
   */
  constructor(spec, view, env, maestro) {
    super();
    const given = mapValues(spec.parameters, (_, name) => env[`GIVEN_${name}`]);
    this.monitor = new Monitor(spec, given, env.VSAC_TODAY);
    this.view = { ...view, given: (name) => this.given(name) };
    this.env = env;
    this.look = new LookupQueue(maestro);
    this.doneBy = null;
    this.deadline = null;
    // What kept a value that was tried from being judged, since the last action.
    this.doubts = [];
    // By the number of a branch or loop in the flow.
    this.decisions = {};
    this.choices = {};
  }

  // Tasks, each of which the look-up loop must then run

  /** Let the monitor observe the screen. `shows` names the predicates that are likely on it. */
  read(name = "", shows = []) {
    const screens = new Map(Object.entries(this.view.screens));
    this.look.refresh(name);
    this.look.start(this.readScreen(screens.get(name) ?? { shows }));
  }

  *readScreen(screen) {
    const sightings = [];
    for (const name of Object.keys(this.view.predicates)) {
      sightings.push([name, yield* sight(this.view, name, screen)]);
    }
    this.monitor.screen(Object.fromEntries(sightings));
    this.where = Object.fromEntries(sightings.map(([name, { where }]) => [name, where]));
  }

  /** As a loop's condition: read the screen until `arrived`, or until time is up. */
  awaits(screen, arrived) {
    if (this.deadline !== null && (arrived || this.overdue)) {
      this.deadline = null;
      return false;
    }
    this.deadline ??= Date.now() + this.view.outcomeSeconds * 1000;
    // Reading is slow, so the last one starts after the deadline.
    this.overdue = Date.now() > this.deadline;
    this.read(screen);
    return true;
  }

  /** Give the monitor a whole list. Directly after `read`, whose answers it uses again. */
  readList(name) {
    this.look.start(this.readRows(name));
  }

  *readRows(name) {
    if (this.where[name] !== "page") return;
    const { rows, complete } = yield* scanList(this.view, this.view.predicates[name]);
    const { state } = this.monitor;
    if (complete && !state.data.stale[name]) {
      this.monitor.list({ [name]: rows.map((row) => parseReadings(state, name, row)) });
    } else {
      state.data.tables[name].complete = false;
    }
  }

  /** Find the first row that meets a rule's condition, as `row`. Directly after `read`. */
  pickRow(rule, name) {
    this.look.start(this.findRow(rule, name));
  }

  *findRow(rule, name) {
    this.row = this.target = null;
    this.misses = [];
    const predicate = this.view.predicates[name];
    if (this.where[name] !== "page") return;
    let found = -1;
    const choose = (view, offset) => {
      this.monitor.screen({ [name]: { where: "page", rows: view.rows, scrolls: true } });
      const targets = view.rows.map((row, index) => ({
        ...parseReadings(this.monitor.state, name, row),
        [POSITION]: offset === null ? null : number(String(offset + index + 1)),
      }));
      const misses = targets.map((target) =>
        this.monitor.unmet(rule, target, name).filter((x) => x.predicate === name),
      );
      this.misses.push(...misses);
      found = misses.findIndex((failed) => !failed.length);
      this.target = targets[found] ?? null;
      return found >= 0;
    };
    const { view } = yield* scanList(this.view, predicate, choose);
    if (found < 0) return;
    // The rows were read one by one, so this one may have moved since.
    this.look.refresh();
    const again = yield* readAll(this.view, predicate, view.elements[found]);
    if (JSON.stringify(again) === JSON.stringify(view.rows[found])) this.row = view.elements[found];
  }

  /** All the choices in the window have been tried. Any others leave a doubt, as in `tried`. */
  checkChoices(rule, choices) {
    this.look.refresh();
    this.look.start(this.seeChoices(rule, this.view.choices[choices]));
  }

  *seeChoices(rule, choices) {
    const { atStart, atEnd } = yield* readView(this.view, choices);
    if (this.doubts.length || (atStart && atEnd)) return;
    this.doubts = [failure(rule, "tried", true, false, "some choices lie outside the window")];
  }

  hasSavedClipboard() {
    return this.look.userText !== null;
  }

  savedClipboard() {
    return this.verbatim(this.look.userText);
  }

  // Branches and loops

  /** No constraint of the rule on these variables fails; without any, all of the rule holds. */
  holds(rule, ...variables) {
    return !this.unmet(rule, variables).length;
  }

  /** For an action on a row, the failures of the row that comes nearest. */
  unmet(rule, variables = []) {
    const { monitor } = this;
    const on = monitor.rowOf(monitor.rule(rule).objective);
    const rows = on ? monitor.state.table(on).rows : [];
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

  startChoices(loop) {
    this.choices[loop] = { index: -1, found: true, misses: [], returning: false };
  }

  /** Go on to the next choice, until the rule holds on these variables or none is left. */
  nextChoice(loop, rule, ...variables) {
    const { index, found, misses, returning } = this.choices[loop];
    const unmet = this.unmet(rule, variables).length;
    if (!unmet || returning || this.doneBy !== null) return false;
    if (found && index >= 0) misses.push(unmet);
    // Leave the nearest miss on the screen: it explains a failure best.
    const next = found ? index + 1 : misses.indexOf(Math.min(...misses));
    this.choices[loop] = { index: next, found: false, misses, returning: !found };
    return found || (next >= 0 && next < misses.length - 1);
  }

  /** A value that fails on unknowns alone might have suited, so doing nothing is not earned. */
  tried(rule, ...variables) {
    const failed = this.unmet(rule, variables);
    if (!this.doubts.length && failed.every((x) => x.observed === null)) this.doubts = failed;
  }

  // Guards. Each gives a strict boolean, and leaves its reasons for `explain`.

  /**
   * Attempt an action or Done; on the picked row, if it takes one. A block blames `rule`, which the
   * plan meant to use, and before it those that were `tried` and given up.
   */
  attempt(objective, rule, ...tried) {
    if (this.look.isBusy) throw new Error("the screen has not been read to the end");
    if (objective === "Done" && this.doubts.length) {
      return this.conclude("Done was blocked: a choice could not be judged", this.doubts);
    }
    this.doubts = [];
    const verdict = this.monitor.attempt(objective, { target: this.row && this.target });
    if (objective === "Done") this.doneBy ??= verdict.rule;
    if (verdict.verdict === "allow") return this.conclude("", []);
    const { failed } = verdict;
    const isMeant = (x) => x.rule === rule || this.monitor.rule(x.rule)?.kind === "never";
    const blamed = failed.some(isMeant) ? failed.filter(isMeant) : failed;
    const givenUp = tried.flatMap((name) => this.unmet(name));
    this.conclude(`${objective} was blocked`, [...givenUp, ...blamed]);
    return false;
  }

  /** As `holds`. */
  requires(rule, ...variables) {
    return this.conclude(`${rule} does not hold`, this.unmet(rule, variables));
  }

  picked(rule, predicate) {
    const { key } = this.monitor.spec.app.predicates[predicate];
    const onKey = (failed) => failed.filter(({ variable }) => key.includes(variable)).length;
    const [nearest] = this.misses.sort((a, b) => onKey(a) - onKey(b) || a.length - b.length);
    const reason = nearest ? `the ${predicate} row moved` : `no ${predicate} was seen`;
    const none = failure(rule, "exists", true, null, reason, { predicate });
    return this.conclude(
      `no ${predicate} row meets ${rule}`,
      this.row ? [] : nearest?.length ? nearest : [none],
    );
  }

  conclude(summary, failed) {
    this.outcome = { summary, failed };
    return !failed.length;
  }

  /** Done has been allowed; by this rule, if the spec insists on one. */
  finished(rule = this.doneBy) {
    this.conclude("", []);
    return this.doneBy !== null && this.doneBy === rule;
  }

  /** The end of a guard's label: why it blocked, or JSON for `vsac run`. */
  explain() {
    const { summary, failed } = this.outcome;
    if (this.env.VSAC_REPORT !== "json") {
      return failed.length ? this.verbatim(`But ${summary}. ${listed(failed)}`) : "";
    }
    const report = { version: 1, summary, failed, doneBy: this.doneBy };
    return `vsac:${JSON.stringify(report).replaceAll("$", "\\u0024")}`;
  }
}
