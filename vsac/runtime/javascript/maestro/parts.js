// Reading a variable whose element is not plain: there are several, or its text is in parts.
//
// Each request copies a text from within one match of the variable's selector.

import { textRegex } from "./entries.js";
import { IN_FRONT, LEAF, query, STATES, UNSTRUCK } from "./web.js";

const SOME_TEXT = ".*\\S.*";
const MOST = 100;

function* copy(at, text, css = "", index = 0) {
  return yield { kind: "part", ...at, text, css: query(css), index };
}

/** What each match gives. `read` is the variable's entry in the view; on a phone it has no CSS. */
export function* everyMatch(read) {
  const found = [];
  for (let box = 0; box < (read.boxed ? MOST : 1); box++) {
    const at = { box, match: 0 };
    for (; at.match <= MOST; at.match++) {
      const first = yield* copy(at, ".*");
      if (first === null) break;
      // Some matches were found by their text alone.
      if (read.anchored && (yield* copy(at, ".*", read.css)) === null) continue;
      found.push(read.css === undefined ? yield* joined(at) : yield* onWeb(at, read, first));
      if (read.single) return found;
    }
    if (!at.match) break;
  }
  return found.length > MOST ? [null] : found;
}

function* texts(at, css) {
  const parts = [];
  do parts.push(yield* copy(at, SOME_TEXT, css, parts.length));
  while (parts.at(-1) !== null && parts.length <= MOST);
  return parts.pop() === null ? parts : null;
}

function* joined(at) {
  return (yield* texts(at))?.join(" ") ?? null;
}

function* onWeb(at, read, text) {
  if ((yield* copy(at, ".*", `${read.rest}${read.kept ? "" : IN_FRONT}`)) === null) {
    return { text, cause: "the page is busy, or a dialog is in front of it" };
  }
  if (read.flag) return yield* flag(at, read, read.flag);
  const ticked = read.set ? yield* flag(at, read, "checked") : null;
  const shown = yield* shownText(at, text);
  return ticked === null ? shown : { ticked, shown };
}

function* flag(at, read, name) {
  const [yes, no = `:not(${yes})`] = STATES[name];
  const own = `:is(${read.css || "*"})`;
  if ((yield* copy(at, ".*", `${own}:is(${yes})`)) !== null) return true;
  return (yield* copy(at, ".*", `${own}:is(${no})`)) === null ? null : false;
}

function* shownText(at, text) {
  const leaves = yield* texts(at, LEAF + UNSTRUCK);
  // As in "<b>Not</b> available": Maestro cannot tell in which order such parts stand.
  const parent = `:not(${LEAF})${UNSTRUCK}`;
  const outer = yield* texts(at, parent);
  if (!leaves || !outer) return null;
  const other = outer.length && `(?!${textRegex(outer[0])}\\z)${SOME_TEXT}`;
  if (other && (leaves.length || outer.length > 1 || (yield* copy(at, other, parent)) !== null)) {
    return { text, cause: "Maestro cannot read text that stands beside other elements" };
  }
  const parts = [...leaves, ...outer];
  if (!parts.length) return /\S/.test(text) ? { text, cause: "it is struck out" } : "";
  const label = Array.from(parts[0], (char) => `\\${char.codePointAt(0).toString(16)} `).join("");
  const hint = `:placeholder-shown, :is(input, textarea)[aria-label="${label}"]`;
  // A query that fails looks like one that matches nothing, so only a match vouches.
  if ((yield* copy(at, SOME_TEXT, `:not(${hint})`, parts.length - 1)) !== null) {
    return parts.join(" ");
  }
  return parts.length === 1 && (yield* copy(at, SOME_TEXT, hint)) !== null ? "" : null;
}
