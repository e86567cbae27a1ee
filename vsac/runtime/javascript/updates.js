// Bringing reported values and screens into a monitor's state.

import { unreadable } from "./advice.js";
import { mapValues, POSITION } from "./table.js";
import { lookUp } from "./text.js";
import { equal, parseValue } from "./values.js";

function declaration(state, name) {
  const predicate = lookUp(state.app.predicates, name);
  if (!predicate) throw new Error(`the app declares no predicate ${name}`);
  return predicate;
}

function keepOnly(values, test) {
  return Object.fromEntries(Object.entries(values).filter(([name]) => test(name)));
}

export function parseRow(state, predicate, values) {
  const { variables } = declaration(state, predicate);
  return mapValues(values, (raw, name) => {
    if (!lookUp(variables, name)) {
      throw new Error(`the app declares no variable ${predicate}.${name}`);
    }
    return state.parse(`${predicate}.${name}`, raw);
  });
}

export function parseUpdate(state, update) {
  return mapValues(update, (values, name) => parseRow(state, name, values));
}

export function parseLists(state, lists) {
  return mapValues(lists, (rows, name) => {
    if (!declaration(state, name).key) throw new Error(`${name} has no key, so it is not a list`);
    return rows.map((row) => parseRow(state, name, row));
  });
}

/** All that is known of the row that an action names. The screen overrules the caller. */
export function tappedRow(state, predicate, target) {
  const values = parseRow(state, predicate, target);
  const readable = state.readable(predicate);
  const shown = state.data.hasScreen && readable.length ? [...readable, POSITION] : [];
  const reported = keepOnly(values, (name) => !shown.includes(name));
  return { ...state.table(predicate).lookup(values), ...reported };
}

export function applyRow(state, predicate, row, raw) {
  if (state.table(predicate)) {
    state.table(predicate).update(row);
    return;
  }
  for (const [variable, value] of Object.entries(row)) {
    const name = `${predicate}.${variable}`;
    state.store(name, value, value ? "" : whyUnknown(state, name, [raw[variable]]));
  }
}

/** Apply what a step is said to cause. What a screen can show, only the screen may say. */
export function claim(state, parsed, raw) {
  for (const [name, whole] of Object.entries(parsed)) {
    const readable = state.readable(name);
    let row = whole;
    if (readable.length && !state.data.hasScreen) {
      state.data.claimed[name] = true;
    } else if (readable.length) {
      row = state.table(name) ? {} : keepOnly(row, (variable) => !readable.includes(variable));
    }
    if (Object.keys(row).length) applyRow(state, name, row, raw[name]);
  }
}

/**
 * Take in what one screen shows of one predicate: {where, readings, rows, scrolls, whole, busy}.
 * `where` is "page", "keep" or "away". Readings list, for each variable, what each match gave.
 * That is {text, cause} if a person would not take it for the value.
 */
export function see(state, name, sighting) {
  const predicate = state.app.predicates[name];
  const { key, rows, keepAlways } = predicate;
  const onPage = sighting.where === "page";
  const stays = onPage ? state.data.onPage[name] : sighting.where === "keep" || keepAlways;
  // Instances that are read one a page add up to a list, if the app keeps them.
  const collects = keepAlways && key && !rows;
  if (!(stays || collects) || state.data.claimed[name]) {
    state.forget(name, onPage ? "" : "its page is no longer in front");
  }
  state.data.claimed[name] = false;
  state.data.onPage[name] = onPage;
  if (sighting.busy && onPage && !(key && keepAlways)) {
    state.forget(name);
    for (const variable of state.readable(name)) {
      state.data.notes[`${name}.${variable}`] = `the page is busy: ${sighting.busy}`;
    }
  }
  if (sighting.where === "keep" || sighting.busy) return;
  if (predicate.key) seeRows(state, name, sighting);
  else seeVariables(state, name, sighting.readings ?? {});
}

function seeVariables(state, predicate, readings) {
  for (const variable of state.readable(predicate)) {
    const name = `${predicate}.${variable}`;
    const found = lookUp(readings, variable) ?? [];
    const values = shownValues(state, name, found);
    const value = agree(state, name, found);
    const disagree = values.some((each) => !equal(each, values[0]));
    // Among several there may be an old banner, so they prove no change.
    if (disagree && !state.data.stale[name]) state.data.seen[name] = false;
    if (!disagree && isStale(state, name, values[0]?.key ?? null)) {
      state.store(name, null, "the screen showed the same before the action");
    } else if (found.length) {
      state.store(name, value, value ? "" : whyUnknown(state, name, found));
    }
  }
}

function seeRows(state, name, sighting) {
  const table = state.table(name);
  const onPage = sighting.where === "page";
  const shown = !onPage ? [] : table.predicate.rows ? sighting.rows : [sighting.readings];
  for (const variable of state.readable(name)) {
    const full = `${name}.${variable}`;
    const cells = shown.map((row) => lookUp(row, variable) ?? []);
    const bad = cells.find((found) => found.length && !agree(state, full, found));
    if (bad || !sighting.scrolls) state.data.notes[full] = bad ? whyUnknown(state, full, bad) : "";
  }
  const marked = (row, x) => sole(shownValues(state, `${name}.${x}`, lookUp(row, x) ?? []))?.key;
  const mark = shown.map((row) => Object.keys(table.blank).map((x) => marked(row, x)));
  if (isStale(state, name, mark.length ? mark : null) || !onPage) return;
  const rows = shown.map((readings) => parseReadings(state, name, readings));
  if (table.predicate.rows) {
    table.show(rows, sighting.scrolls);
    if (sighting.whole) table.data.complete = true;
  } else if (table.predicate.keepAlways) {
    table.update(rows[0]);
  } else {
    // With its key scrolled away, the page still shows the record that it showed before.
    const last = table.rows[0] ?? table.blank;
    const row = { ...last, ...rows[0] };
    table.replace([table.keyOf(row) === table.keyOf(last) ? row : rows[0]]);
  }
}

/** The values of those variables that some element shows. */
export function parseReadings(state, predicate, readings) {
  const shown = keepOnly(readings, (name) => readings[name].length);
  return mapValues(shown, (found, name) => agree(state, `${predicate}.${name}`, found));
}

/** The value that all the matching elements show, if there is one. */
function agree(state, name, found) {
  return found.some((raw) => raw?.cause) ? null : sole(shownValues(state, name, found));
}

/** Those in doubt too, since an old banner is no newer for having been covered. */
function shownValues(state, name, found) {
  return found.map((raw) => state.parse(name, raw?.cause ? raw.text : raw, true));
}

function sole(values) {
  return values.length && values.every((value) => equal(value, values[0])) ? values[0] : null;
}

function isStale({ data }, name, shown) {
  const mark = JSON.stringify(shown);
  if (shown === null || (data.seen[name] && data.seen[name] !== mark)) data.stale[name] = false;
  data.seen[name] = mark;
  return data.stale[name];
}

function whyUnknown(state, name, found) {
  const reads = (variable, text) =>
    parseValue(variable, text, state.app.locale, state.data.today, true) !== null;
  return unreadable(state.variable(name), found, reads);
}
