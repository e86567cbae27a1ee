// Reading a list that is longer than the screen.

import { MAX_MATCHES, SOME_TEXT } from "./lookups.js";
import { readView, showsAny } from "./reading.js";

const MAX_SWIPES = 100;
// In a row, that move the page but bring no other rows.
const MAX_IDLE_SWIPES = 12;

/**
 * Go to the start of a list, then through it. Gives {rows, view, complete}: the rows so far, the
 * last view, and whether the rows are sure to be the whole list. `enough(view, offset)` stops it.
 */
export function* scanList(target, predicate, enough = () => false) {
  const start = yield* rewind(target, predicate);
  let { view } = start;
  let { rows } = view;
  let ended = false;
  for (let swipes = 0; swipes < MAX_SWIPES && view.rows.length <= MAX_MATCHES; swipes++) {
    if (enough(view, start.reached ? rows.length - view.rows.length : null)) break;
    const isLast = view.atEnd && isWhole(view.rows.at(-1));
    const { next, stopped } = isLast ? {} : yield* travel(target, predicate, view, "UP");
    ended = !next && (view.atEnd || stopped);
    const joined = next && join(rows, next.rows);
    if (!joined) break;
    [rows, view] = [joined, next];
  }
  // A list that a swipe has made reload, or that a pop-up hides, is not empty.
  const isThere =
    rows.length > 0 || (!start.sawRows && (yield* showsAny(target, predicate.marks, {}, true)));
  return { rows, view, complete: start.reached && ended && isThere };
}

function* rewind(target, predicate) {
  let view = yield* readView(target, predicate);
  let sawRows = false;
  for (let swipes = 0; swipes < MAX_SWIPES; swipes++) {
    sawRows ||= view.rows.length > 0;
    const isFirst = view.atStart && isWhole(view.rows[0]);
    const { next, stopped } = isFirst ? {} : yield* travel(target, predicate, view, "DOWN");
    if (!next) return { view, sawRows, reached: view.atStart || stopped };
    view = next;
  }
  return { view, sawRows, reached: false };
}

/**
 * Swipe until other rows show, as `next`, or until the page has `stopped`: a swipe left all of its
 * texts as they were. The same rows, or none, say nothing of that, since a page holds other things.
 */
function* travel(target, predicate, view, direction) {
  for (let swipes = 0; swipes < MAX_IDLE_SWIPES; swipes++) {
    const next = yield* swipe(target, predicate, view, direction);
    if (JSON.stringify(view.rows) !== JSON.stringify(next.rows)) return { next };
    // On the web a swipe does not move an inner scroller; and rows that repeat may move unseen.
    const areDistinct = !view.rows.length || overlaps(view.rows, view.rows).length === 1;
    if (predicate.rowsCss || !areDistinct) break;
    const before = view.texts;
    view.texts = JSON.stringify(yield* allTexts());
    if (view.texts === before) return { stopped: true };
  }
  return { stopped: false };
}

function* allTexts() {
  const texts = [];
  while (texts.at(-1) !== null && texts.length < MAX_MATCHES) {
    texts.push(yield { command: "copy", selector: { text: SOME_TEXT, index: texts.length } });
  }
  return texts;
}

/** From the middle row, so that the swipe lands on the list and the views overlap. */
function* swipe(target, predicate, { elements }, direction) {
  yield { command: direction, selector: elements[Math.floor(elements.length / 2)] ?? {} };
  return yield* readView(target, predicate);
}

function isWhole(row = {}) {
  return Object.values(row).every((found) => found.length);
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
