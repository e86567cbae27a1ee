// The soft check: does an ordinary step lead away from what the open rules want?

import { checkRule } from "./checks.js";
import { isClosed } from "./failures.js";
import { mapValues } from "./table.js";
import { lookUp } from "./text.js";
import { applyRow } from "./updates.js";

/** The failures on each proposed variable that open rules constrain and none accepts. */
export function objections(spec, state, parsed, raw) {
  const results = tryOpenRules(spec, state.copy(), parsed, raw);
  const against = (predicate, variable) => {
    const concerns = (x) => x.predicate === predicate && x.variable === variable && x.part !== null;
    const wanted = ({ rule }) => rule.wants[`${predicate}.${variable}`];
    const own = ({ failed }) => failed.filter(concerns);
    const accepts = (result) => new Set(own(result).map(({ part }) => part)).size < wanted(result);
    const constraining = results.filter(wanted);
    return constraining.some(accepts) ? [] : constraining.flatMap(own);
  };
  return Object.entries(parsed).flatMap(([name, row]) =>
    Object.keys(row).flatMap((variable) => against(name, variable)),
  );
}

/** Check the rules as if the update had happened, and its instances were the only ones. */
function tryOpenRules(spec, state, parsed, raw) {
  const rows = mapValues(state.data.tables, (_, name) => state.table(name).blank);
  for (const [name, values] of Object.entries(parsed)) {
    const table = state.table(name);
    if (table) {
      rows[name] = { ...table.lookup(values), ...values };
      table.replace([rows[name]]);
    } else {
      applyRow(state, name, values, raw[name]);
    }
  }
  const rowOf = ({ objective }) => lookUp(rows, lookUp(spec.app.actions, objective) ?? "") ?? {};
  return spec.rules
    .filter((rule) => rule.wants)
    .map((rule) => ({ rule, failed: checkRule(rule, state, rowOf(rule)) }))
    .filter(({ failed }) => !isClosed(failed));
}
