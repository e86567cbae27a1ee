// What the screen shows of each predicate, as the monitor's `screen` takes it.

import { mapValues } from "../table.js";
import { clean } from "../text.js";
import { LIST_SEPARATOR } from "../values.js";
import { flag, locate, MAX_MATCHES, meets, SOME_TEXT, shownText } from "./lookups.js";

// A pattern is not tried on longer text, which bounds how long it can backtrack.
const MAX_PATTERN_TEXT = 500;
// A password field shows the last letter that was typed for a moment.
const MASKED = /^(?:[\u2022\u25cf\u00b7*]+|[\u2022\u25cf]{2,}\S)$/u;

/**
 * `target` is {platform, predicates, given}. Each predicate there has `marks`, which show that this
 * is its page, `keep`, `rows` and the `reads` that the rules need. `screen` is {on, shows}: what
 * the flow expects. A wrong guess costs time, and changes no answer.
 */
export function* sight(target, name, screen) {
  const predicate = target.predicates[name];
  if (!(yield* showsAny(target, predicate.marks, screen, screen.shows.includes(name)))) {
    return { where: (yield* showsAny(target, predicate.keep, screen, false)) ? "keep" : "away" };
  }
  if (!predicate.rows) {
    const readings = yield* readAll(target, predicate, null);
    // A planned flow changes values without looking at each, so none outlasts its element.
    const unknown = (found) => (screen.on && !found.length ? [null] : found);
    return { where: "page", readings: mapValues(readings, unknown) };
  }
  const view = yield* readView(target, predicate);
  return { where: "page", rows: view.rows, scrolls: !(view.atStart && view.atEnd) };
}

export function* showsAny({ given }, selectors, screen, expected) {
  const isScreen = (selector) => JSON.stringify(selector) === JSON.stringify(screen.on);
  for (const selector of [...selectors].sort((a, b) => isScreen(b) - isScreen(a))) {
    const likely = expected || isScreen(selector);
    if ((yield* locate(selector, { given, likely, limit: 1 })).length) return true;
  }
  return false;
}

/** The rows on the screen. Only on the web can it be known that none lie before or after them. */
export function* readView(target, predicate) {
  const elements = yield* locate({ ...predicate.rows, many: true }, { given: target.given });
  const rows = [];
  for (const element of elements) rows.push(yield* readAll(target, predicate, element));
  const view = { elements, rows, atStart: false, atEnd: false };
  const css = predicate.rowsCss;
  if (css && !elements.length) {
    // Any element will do for a question about the whole page, and a leaf is the quickest.
    const leaf = { text: SOME_TEXT, index: 0 };
    view.atStart = view.atEnd = yield* meets(leaf, { css: `html:not(:has(${css})) *` }, true);
  } else if (css && elements.length <= MAX_MATCHES) {
    const holder = `:is(${css}, :has(${css}))`;
    const [after, before] = [`${holder} ~ *`, `:has(~ :is(${css}), ~ * :is(${css}))`];
    view.atStart = yield* meets(elements[0], { css: `:not(${after}, ${after} *)` }, true);
    view.atEnd = yield* meets(elements.at(-1), { css: `:not(${before}, ${before} *)` }, true);
  }
  return view;
}

export function* readAll(target, predicate, scope) {
  const readings = [];
  for (const [name, read] of Object.entries(predicate.reads)) {
    const elements = yield* locate(read.selector, {
      given: target.given,
      scope,
      forText: !read.flag,
    });
    let found = [];
    for (const element of elements) found.push(yield* readOne(element, read, target.platform));
    if (read.set) found = yield* readTicks(elements, found, target.platform);
    readings.push([name, elements.length > MAX_MATCHES ? [null] : found]);
  }
  return Object.fromEntries(readings);
}

/** A set that is shown as check boxes holds the labels of those that are checked. */
function* readTicks(elements, labels, platform) {
  const ticks = [];
  for (const element of elements) ticks.push(yield* flag(element, "checked", platform));
  if (!ticks.length || ticks.includes(null)) return labels;
  // On a phone Maestro calls every element unchecked, so "Mon" could be a box or the whole set.
  if (platform !== "web" && !ticks.includes(true)) {
    return labels.map((label) => (label === "" || LIST_SEPARATOR.test(label) ? label : null));
  }
  const checked = labels.filter((_, index) => ticks[index]);
  return [checked.includes(null) ? null : checked];
}

function* readOne(element, read, platform) {
  if (read.flag) return yield* flag(element, read.flag, platform);
  const text = yield* shownText(element, platform);
  // Maestro does not say which fields are passwords, so no row of dots is taken for a value.
  if (text === null || MASKED.test(text)) return null;
  return read.pattern ? extract(read.pattern, clean(text)) : text;
}

/** The pattern's first group, if every match gives the same. */
export function extract(pattern, text) {
  if (Array.from(text).length > MAX_PATTERN_TEXT) return null;
  const matches = [...text.matchAll(new RegExp(pattern, "gu"))].filter(([whole]) => whole);
  const found = new Set(matches.map((match) => match[1] ?? null));
  return found.size === 1 ? [...found][0] : null;
}
