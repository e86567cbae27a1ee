// Going through a list, which may be longer than the screen.

import { hasBareList, hasNoSequel, isFirst, isLast, query } from "./web.js";

const MAX_ROWS = 100;
const MAX_VIEWS = 100;

/**
 * Go to the start of a list, then through it. Gives {rows, complete}, where the rows are complete
 * only if they are sure to be the whole list. `takes(row, position, index)` stops it at a row.
 * `list` is its entry in the view, with the CSS of a `spinner` and of a page at `rest`, and the variable that is the
 * `key` by which rows are told apart.
 */
export function* scanList(list, takes) {
  let first = yield { kind: "peek", index: 0 };
  if (first === null && (yield { kind: "none", index: 0 })) {
    if (yield* isEmpty(list)) return { rows: [], complete: true };
    yield { kind: "find", isRare: true };
    if (yield { kind: "none", index: 0 }) return { rows: [], complete: yield* isEmpty(list, true) };
    first = yield { kind: "peek", index: 0 };
  }
  const isAtStart = yield* rewind(list, first);
  let rows = [];
  for (let views = 0; views < MAX_VIEWS; views++) {
    const isCalm = takes || (yield { kind: "calm" });
    const last = yield { kind: "peek", index: -1 };
    // Where a later view starts is known only once all of it is read.
    const { view, stopped } = yield* readView(list, last, !views && isAtStart ? takes : null);
    const joined = view.length && view.length < MAX_ROWS && joinViews(rows, view);
    if (stopped || !joined) return { rows, complete: false };
    rows = joined;
    const offset = isAtStart ? rows.length - view.length : NaN;
    const isTaken = (row, index) => takes?.(row, offset + index + 1, index);
    if ((views || !isAtStart) && view.some(isTaken)) return { rows, complete: false };
    const ended = yield* advance(list, view, last);
    const mayBeAll = isAtStart && isCalm === true && !areAlike(list, view);
    if (ended !== null) return { rows, complete: mayBeAll && ended };
  }
  return { rows, complete: false };
}

/** With no rows, the app must say that it has none, or show where they would be. */
function* isEmpty({ css, rest, spinner, empties, contained }, wasSearched = false) {
  const bare = `html:not(:has(${css}, iframe)) *`;
  if (css && !(yield { kind: "page", isRare: true, css: query(bare, rest) })) return false;
  if (!(yield { kind: "calm" })) return false;
  if (contained && (css || wasSearched) && (yield { kind: "container", isRare: true })) return true;
  const holder = css && query(hasBareList(spinner));
  if (holder && (yield { kind: "page", isRare: true, css: holder })) return true;
  for (let each = 0; each < empties; each++) {
    if (yield { kind: `empty ${each}`, isRare: true }) return true;
  }
  return false;
}

/** True if the first row in view is sure to be the first of all. */
function* rewind({ css }, start) {
  let first = start;
  for (let swipes = 0; swipes < MAX_VIEWS; swipes++) {
    if (css && (yield { kind: "edge", index: 0, css: query(isFirst(css)) })) return true;
    // This takes the first row to the foot of the screen, if the list can move that far.
    const now = yield { kind: "back", index: 0 };
    if (now === null) yield { kind: "find", isRare: true };
    const next = now ?? (yield { kind: "peek", index: 0 });
    if (next === null || next === first) return !css && next !== null;
    first = next;
  }
  return false;
}

function* readView({ key }, last, takes) {
  const view = [];
  while (view.length < MAX_ROWS) {
    const row = yield { kind: "row", index: view.length };
    const isBlank = !Object.values(row).flat().length;
    if (isBlank && (yield { kind: "none", index: view.length })) break;
    view.push(row);
    if (takes?.(row, view.length, view.length - 1)) return { view, stopped: true };
    // Maestro is quick to confirm that there is no further row, and slow to deny it.
    const mayBeLast = last === null || String(row[key]).includes(last.trim());
    if (mayBeLast && (yield { kind: "none", index: view.length })) break;
  }
  return { view, stopped: false };
}

/** Swipe on. Null if more of the list came into view; else whether it has surely ended. */
function* advance({ css, rest, spinner }, view, last) {
  const edge = {
    kind: "edge",
    index: -1,
    css: css && query(isLast(css), rest, hasNoSequel(css, spinner)),
  };
  const mayEnd = !css || (yield { ...edge });
  // From the middle row, so that the views overlap; then from the last, to show what is below it.
  for (const index of css ? [0] : [Math.floor(view.length / 2), -1]) {
    const now = yield { kind: "forward", index };
    if (now === null) yield { kind: "return", isRare: true };
    if ((now ?? (yield { kind: "peek", index: -1 })) !== last) return null;
  }
  if (!isWhole(view.at(-1)) && isWhole(yield { kind: "row", index: -1 })) return null;
  // To reach its end may have made the list fetch more.
  const isCalm = yield { kind: "calm" };
  if ((yield { kind: "peek", index: -1 }) !== last) return null;
  return mayEnd && isCalm && last !== null && (!css || (yield { ...edge }));
}

/** On a phone, rows that are all alike may have moved unseen. */
function areAlike({ css, key }, view) {
  return !css && view.length > 1 && view.every((row) => String(row[key]) === String(view[0][key]));
}

function isWhole(row) {
  return Object.values(row).every((found) => found.length);
}

/** The rows so far and the next view as one list; null unless they overlap in just one way. */
export function joinViews(rows, next) {
  if (!rows.length) return next;
  const [size, ...others] = overlaps(rows, next);
  if (!size || others.length) return null;
  const fill = (row, index) =>
    Object.fromEntries(
      Object.entries(row).map(([name, found]) => [name, found.length ? found : next[index][name]]),
    );
  return [...rows.slice(0, -size), ...rows.slice(-size).map(fill), ...next.slice(size)];
}

/** Each length at which the end of `rows` is the start of `next`. An edge may cut a row off. */
function overlaps(rows, next) {
  const sizes = Array.from({ length: Math.min(rows.length, next.length) }, (_, index) => index + 1);
  return sizes.filter((size) => {
    const pairs = rows
      .slice(-size)
      .flatMap((row, index) => Object.keys(row).map((name) => [row[name], next[index][name]]))
      .filter((pair) => pair.every((found) => found.length));
    return pairs.length && pairs.every(([a, b]) => JSON.stringify(a) === JSON.stringify(b));
  });
}
