// The events that a monitor takes. It gives the verdicts that the Python monitor gives.

import { checkRule } from "./checks.js";
import { localToday, namedDay, parseIsoDate } from "./dates.js";
import { compareDecimals } from "./decimals.js";
import { allow, block, isClosed, refusal, warn } from "./failures.js";
import { parseNumber } from "./numbers.js";
import { objections } from "./proposals.js";
import { State } from "./state.js";
import { mapValues } from "./table.js";
import { lookUp } from "./text.js";
import { applyRow, claim, parseLists, parseUpdate, see, tappedRow } from "./updates.js";
import { counted, number, parseValue } from "./values.js";

const NOTED = allow("Noted.");

export class Monitor {
  /** `given` has the parameters' values, and `today` is an ISO date, which stops the clock. */
  constructor(spec, given = {}, today = null) {
    const day = today ? parseIsoDate(today) : localToday();
    if (day === null) throw new Error(`today must be like 2026-03-14, not ${today}`);
    this.spec = spec;
    this.state = State.start(spec, day);
    this.state.data.given = mapValues(spec.parameters, (parameter, name) =>
      parseParameter(name, parameter, lookUp(given, name), spec.app.locale, day),
    );
    this.state.data.ticks = !today;
    this.warned = null;
    this.reachMilestones(this.state);
  }

  /** This is the state now. */
  observe(update) {
    for (const [name, row] of Object.entries(parseUpdate(this.state, update))) {
      applyRow(this.state, name, row, update[name]);
    }
    return this.noted();
  }

  /** What one screen shows of each predicate; see `see`. */
  screen(sightings) {
    for (const [name, sighting] of Object.entries(sightings)) see(this.state, name, sighting);
    this.state.data.hasScreen = true;
    return this.noted();
  }

  /** These instances are gone. */
  remove(update) {
    for (const [name, row] of Object.entries(parseUpdate(this.state, update))) {
      if (this.state.table(name)) this.state.table(name).remove(row);
      else this.state.forget(name, "it was removed");
    }
    return this.noted();
  }

  /** These are all the instances, in order. */
  list(lists) {
    for (const [name, rows] of Object.entries(parseLists(this.state, lists))) {
      this.state.table(name).replace(rows, { complete: true, numbered: true });
    }
    return this.noted();
  }

  /** An ordinary step would cause this update. It warns once if no open rule accepts it. */
  propose(update) {
    const parsed = parseUpdate(this.state, update);
    const proposal = fingerprint(parsed);
    const failed =
      proposal === this.warned ? [] : objections(this.spec, this.state, parsed, update);
    this.warned = failed.length ? proposal : null;
    if (failed.length) return warn(failed);
    claim(this.state, parsed, update);
    return this.noted();
  }

  /** An action or Done is about to happen. If it is allowed, it counts as done. */
  attempt(action, { expect = null, target = null } = {}) {
    return this.judge(action, expect, target, true);
  }

  /** As `attempt`, but changes nothing. */
  permits(action, { expect = null, target = null } = {}) {
    return this.judge(action, expect, target, false);
  }

  /**
   * Every check of one rule that fails now. A milestone that is reached has none.
   * With `predicate`, the conditions on that list are judged on the target alone.
   */
  unmet(name, target = {}, predicate = "") {
    const rule = this.rule(name);
    if (rule.kind === "milestone" && this.state.data.counts[name]) return [];
    const on = this.rowOf(rule.objective);
    const isOther = predicate && predicate !== on;
    const row = on ? tappedRow(this.state, on, isOther ? {} : target) : {};
    const focus = isOther && { predicate, row: tappedRow(this.state, predicate, target) };
    return checkRule(rule, this.state, row, focus);
  }

  /** The plan in plain words, with progress. */
  roadmap() {
    return this.spec.rules.flatMap((rule) => this.progress(rule)).join("\n");
  }

  progress(rule) {
    const { name, kind, meaning, times = 1 } = rule;
    if (kind === "permit" && name === rule.objective) return [];
    if (kind === "never") return [`[always] ${name}: ${meaning}`];
    const on = this.rowOf(rule.objective);
    const failed = checkRule(rule, this.state, on ? this.state.table(on).blank : {});
    const fired = this.state.data.counts[name];
    const head = (status) =>
      `[${status}${times > 1 ? `, ${fired} of ${times}` : ""}] ${name}: ${meaning}`;
    if (fired >= times) return [head("done")];
    if (isClosed(failed)) return [head("closed")];
    const needs = failed.filter(({ predicate }) => !on || predicate !== on);
    return [
      head(failed.length ? "waiting" : "ready"),
      ...needs.map((x) => `    not yet: ${x.reason}`),
    ];
  }

  rule(name) {
    return this.spec.rules.find((each) => each.name === name);
  }

  /** The predicate of the row that an objective is judged on, or "". Undefined if undeclared. */
  rowOf(objective) {
    return objective === "Done" ? "" : lookUp(this.spec.app.actions, objective);
  }

  judge(action, expect, target, spend) {
    const state = expect ? this.state.copy() : this.state;
    if (expect) {
      claim(state, parseUpdate(state, expect), expect);
      this.reachMilestones(state);
    }
    const on = this.rowOf(action);
    if (on === undefined)
      return refusal(action, "declared", `The app declares no action ${action}`);
    if (on && !Object.keys(target ?? {}).length) {
      return refusal(action, "target", `It needs the ${on} row it acts on`);
    }
    const row = on ? tappedRow(state, on, target) : {};
    const rules = (kind) =>
      this.spec.rules.filter((x) => x.kind === kind && x.objective === action);
    const forbidden = rules("never").flatMap((rule) => checkRule(rule, state, row));
    const permit = rules("permit").find((rule) => !checkRule(rule, state, row).length);
    if (!permit) {
      const unmet = rules("permit").flatMap((rule) => checkRule(rule, state, row));
      const none = refusal(action, "permitted", "No rule permits it").failed;
      return block(action, [...forbidden, ...(unmet.length ? unmet : none)]);
    }
    if (forbidden.length) return block(action, forbidden);
    if (spend) {
      permit.fire(state, row);
      this.state = state;
      this.reachMilestones(state);
    }
    const says = permit.name === action ? "needs no permit" : `permits ${action}`;
    return allow(`${permit.name} ${says}.`, permit.name);
  }

  noted() {
    this.reachMilestones(this.state);
    return NOTED;
  }

  reachMilestones(state) {
    // One milestone may rest on another, wherever that stands in the file.
    for (let reached = true; reached; ) {
      reached = false;
      for (const rule of this.spec.rules) {
        const isWaiting = rule.kind === "milestone" && !state.data.counts[rule.name];
        if (isWaiting && !checkRule(rule, state, {}).length) {
          rule.fire(state, {});
          reached = true;
        }
      }
    }
  }
}

function fingerprint(parsed) {
  const sorted = (object) => Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1));
  return JSON.stringify(sorted(mapValues(parsed, (row) => sorted(mapValues(row, (x) => x?.key)))));
}

/** A parameter that is missing, unreadable or empty is a mistake, not an unknown. */
function parseParameter(name, parameter, given, locale, today) {
  const { type, daysFromToday } = parameter;
  if (type === "date" && given === undefined && daysFromToday !== undefined) {
    return counted("date", today + daysFromToday);
  }
  const raw = given === undefined ? parameter.fallback : given;
  if (raw === undefined) throw new Error(`the parameter ${name} needs a value`);
  if (type === "date" && typeof raw === "string" && namedDay(raw, today) !== null) {
    return counted("date", namedDay(raw, today));
  }
  const isAmount = type === "number" && typeof raw === "string";
  const value = isAmount
    ? number(parseNumber(raw, locale, []))
    : parseValue({ type, exact: true }, raw, locale, today);
  if (value === null || (value.key.length === 0 && parameter.fallback?.key !== "")) {
    throw new Error(`the parameter ${name} needs a ${type} value, not ${JSON.stringify(raw)}`);
  }
  const iso = isAmount && /^[-+]?[0-9]*\.?[0-9]+$/.test(raw.replaceAll(" ", ""));
  if (iso && compareDecimals(value.key, raw.replaceAll(" ", ""))) {
    throw new Error(`the parameter ${name} reads two ways: ${raw} and ${value.shown}`);
  }
  return value;
}
