// Checks that did not hold, and the verdicts that they add up to.

const MASK = "\u2022\u2022\u2022";
const BARE_TYPES = ["number", "date", "time", "duration"];

/** `part` says which of the rule's conditions on the predicate it belongs to. */
export function failure(rule, op, expected, observed, reason, details = {}) {
  const general = { predicate: null, variable: null, sentence: "", part: 0 };
  return { rule, op, expected, observed, reason, ...general, ...details };
}

export function isClosed(failed) {
  return failed[0]?.op === "open";
}

/** A value as a failure may hold it. */
export function reported(variable, value) {
  if (value === null) return null;
  return variable.secret ? MASK : value.shown;
}

/** A reported value as the rules would spell it. */
export function written(variable, shown) {
  if (Array.isArray(shown)) return `[${shown.map((each) => written(variable, each)).join(", ")}]`;
  const bare = variable.secret || BARE_TYPES.includes(variable.type);
  return bare && typeof shown === "string" ? shown : JSON.stringify(shown);
}

export function allow(message, rule = null) {
  return { verdict: "allow", message, failed: [], rule };
}

export function warn(failed) {
  const advice = "If the step is needed on the way, propose it again.";
  const message = `This step leads away from the rules. ${listed(failed)} ${advice}`;
  return { verdict: "warn", message, failed, rule: null };
}

export function block(objective, failures) {
  // A closed rule is worth a mention only when no open one is left.
  const open = failures.filter(({ op }) => op !== "open");
  const failed = open.length ? open : failures;
  const message = `${objective} is blocked. ${listed(failed)}`;
  return { verdict: "block", message, failed, rule: null };
}

/** A block that no one rule is to blame for. */
export function refusal(objective, op, reason) {
  return block(objective, [failure("", op, true, false, reason)]);
}

export function listed(failed) {
  return failed.map(({ rule, reason }) => `${rule ? `${rule} failed: ` : ""}${reason}.`).join(" ");
}
