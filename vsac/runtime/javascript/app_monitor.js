// A monitor as an app uses it: plain values in, and plain verdicts out.

import { fromUnits } from "./decimals.js";
import { Monitor } from "./monitor.js";
import { restoreProgress, saveProgress } from "./progress.js";
import { mapValues } from "./table.js";
import { number } from "./values.js";

const MOST_DIGITS = 100;

export class BlockedError extends Error {
  constructor(verdict) {
    super(verdict.message);
    this.name = "BlockedError";
    this.verdict = verdict;
  }
}

export class AppMonitor {
  #monitor;

  constructor(spec, given = {}, { today = null, resume = null } = {}) {
    const stray = Object.keys(given).find((name) => !Object.hasOwn(spec.parameters, name));
    if (stray !== undefined) throw new Error(`the spec has no parameter ${stray}`);
    const named = Object.entries(given).filter(([, value]) => value !== undefined);
    const saved = resume === null ? null : JSON.parse(resume);
    this.#monitor = new Monitor(spec, typedRow(Object.fromEntries(named)), saved?.today ?? today);
    if (resume !== null) {
      restoreProgress(this.#monitor, saved ?? {});
      this.#monitor.state.data.ticks = today !== saved.today;
    }
  }

  get state() {
    return saveProgress(this.#monitor);
  }

  observe(update) {
    return verdictFor(this.#monitor.observe(mapValues(update, typedRow)));
  }

  remove(update) {
    return verdictFor(this.#monitor.remove(mapValues(update, typedRow)));
  }

  list(lists) {
    return verdictFor(this.#monitor.list(mapValues(lists, (rows) => rows.map(typedRow))));
  }

  propose(update) {
    return verdictFor(this.#monitor.propose(mapValues(update, typedRow)));
  }

  attempt(action, options) {
    return verdictFor(this.#monitor.attempt(action, typedOptions(options)));
  }

  permits(action, options) {
    return verdictFor(this.#monitor.permits(action, typedOptions(options)));
  }

  enforce(action, options) {
    const verdict = this.attempt(action, options);
    if (!verdict.allowed) throw new BlockedError(verdict);
    return verdict;
  }

  unmet(rule, target = {}) {
    if (!this.#monitor.rule(rule)) throw new Error(`the spec has no rule ${rule}`);
    return this.#monitor.unmet(rule, typedRow(target)).map(failureFor);
  }

  roadmap() {
    return this.#monitor.roadmap();
  }
}

function typedOptions({ expect, target, ...rest } = {}) {
  const [stray] = Object.keys(rest);
  if (stray !== undefined) throw new Error(`an attempt takes expect and target, not ${stray}`);
  return { expect: expect && mapValues(expect, typedRow), target: target && typedRow(target) };
}

function typedRow(row) {
  return mapValues(row, (raw) =>
    typeof raw === "number" || typeof raw === "bigint" ? typedNumber(raw) : (raw ?? null),
  );
}

/** Through its text, so that 0.1 is a tenth and not the binary fraction nearest to it. */
function typedNumber(raw) {
  const match = /^(-?[0-9]+)(?:\.([0-9]+))?(?:e([-+][0-9]+))?$/.exec(String(raw));
  if (!match) return null;
  const [, whole, fraction = "", exponent = 0] = match;
  const scale = fraction.length - Number(exponent);
  const units = BigInt(whole + fraction + "0".repeat(Math.max(-scale, 0)));
  const fits = scale <= MOST_DIGITS && Math.abs(Number(raw)) < 10 ** MOST_DIGITS;
  return fits ? number(fromUnits(units, Math.max(scale, 0))) : null;
}

function verdictFor({ verdict, message, failed, rule }) {
  const allowed = verdict === "allow";
  return { allowed, kind: verdict, message, failed: failed.map(failureFor), rule };
}

function failureFor({ rule, predicate, variable, op, expected, observed, reason, sentence }) {
  const message = rule ? `${rule} failed: ${reason}` : reason;
  return { rule, predicate, variable, op, expected, observed, message, sentence };
}
