// Reading a list that is longer than the screen.

import { MAX_MATCHES } from "./lookups.js";
import { readView } from "./sight.js";

const MAX_SWIPES = 100;

/**
 * Go to the start of a list, then through it. Gives {rows, view, complete}: the rows so far, the
 * last view, and whether the rows are sure to be the whole list. `enough(view, offset)` stops it.
 */
export function* scanList(target, predicate, enough = () => false) {
  const start = yield* rewind(target, predicate);
  let { view } = start;
  let { rows } = view;
  const result = (complete) => ({ rows, view, complete: complete && start.reached });
  for (let swipes = 0; swipes < MAX_SWIPES && view.rows.length <= MAX_MATCHES; swipes++) {
    if (enough(view, start.reached ? rows.length - view.rows.length : null)) break;
    if (view.atEnd && isWhole(view.rows.at(-1))) return result(true);
    const next = yield* swipe(target, predicate, view, "UP");
    if (sameRows(view, next)) return result(view.atEnd || hasStopped(predicate, view));
    const joined = join(rows, next.rows);
    if (!joined) break;
    [rows, view] = [joined, next];
  }
  return result(false);
}

function* rewind(target, predicate) {
  let view = yield* readView(target, predicate);
  for (let swipes = 0; swipes < MAX_SWIPES; swipes++) {
    if (view.atStart && isWhole(view.rows[0])) return { view, reached: true };
    const next = yield* swipe(target, predicate, view, "DOWN");
    if (sameRows(view, next)) return { view, reached: view.atStart || hasStopped(predicate, view) };
    view = next;
  }
  return { view, reached: false };
}

/** From the middle row, so that the swipe lands on the list and the views overlap. */
function* swipe(target, predicate, { elements }, direction) {
  yield { command: direction, selector: elements[Math.floor(elements.length / 2)] ?? {} };
  return yield* readView(target, predicate);
}

function isWhole(row = {}) {
  return Object.values(row).every((found) => found.length);
}

function sameRows(view, next) {
  return JSON.stringify(view.rows) === JSON.stringify(next.rows);
}

/**
 * Whether a view that a swipe left unchanged is an end of the list. On the web only the page can
 * say, since a swipe does not move an inner scroller; and rows that repeat may have moved unseen.
 */
function hasStopped(predicate, { rows }) {
  return !predicate.rowsCss && (!rows.length || overlaps(rows, rows).length === 1);
}

/** The rows so far and the next view as one list; null unless they overlap in just one way. */
export function join(rows, next) {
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
