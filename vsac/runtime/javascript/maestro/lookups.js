// Finding and reading elements with what a Maestro flow can do.
//
// A script cannot see the screen. So each function here is a generator that yields requests,
// {command, selector}, and the flow's look-up loop carries them out and sends back the answers.

import { TABLES } from "../tables.js";
import { clean } from "../text.js";

// A read that matches more elements than this is unknown, and so is a longer view of a list.
export const MAX_MATCHES = 100;

const BLANKS = escapeRegex(TABLES.spaces);
const MARKS = escapeRegex(TABLES.invisible);
export const SOME_TEXT = `.*[^${BLANKS}${MARKS}].*`;

function escapeRegex(text) {
  // Without a raw "$", Maestro cannot take any part of the result for an expression.
  return text.replace(/[\\^.|?*+()[\]{}]/g, "\\$&").replace(/[$\s\p{Cc}\p{Cf}]/gu, (char) => {
    return `\\x{${char.codePointAt(0).toString(16)}}`;
  });
}

/** A regex for any of these ids, exactly. Maestro's own ignore case. */
export function idRegex(...ids) {
  return `(?-i)${ids.map(escapeRegex).join("|")}`;
}

/** A regex for any of these whole texts, whatever their case, spacing and form of accents. */
export function textRegex(...texts) {
  const gap = "[\\s\\h\\v\\p{Cf}]";
  const forms = new Set(texts.flatMap((x) => ["NFC", "NFD"].map((to) => clean(x).normalize(to))));
  const spaced = [...forms].map((form) => form.split(" ").map(escapeRegex).join(`${gap}+`));
  return `${gap}*(?:${spaced.join("|")})${gap}*`;
}

/** Maestro waits seconds for an answer that it is not given, so a request says which is likely. */
export function* exists(selector, likely) {
  return yield { command: "exists", selector, likely };
}

/** Maestro's form of a selector's own conditions. */
function conditions(selector, given) {
  const options = (part) => (part.parameter ? [given(part.parameter)] : [part].flat());
  return {
    ...("id" in selector && { id: idRegex(...options(selector.id)) }),
    ...("text" in selector && { text: textRegex(...options(selector.text)) }),
    ...("css" in selector && { css: orHead(selector.css) }),
    ...("has" in selector && { containsDescendants: [conditions(selector.has, given)] }),
  };
}

/** Maestro retries a CSS query that finds nothing for 5 s, and never takes `head` for a match. */
function orHead(css) {
  return `${css}, head`;
}

/**
 * The elements that match, each as a Maestro selector that picks out just that one.
 * `childOf` searches only the first container, so each container is searched in turn.
 */
export function* locate(selector, options) {
  const { given, scope = null, likely = true, limit = MAX_MATCHES + 1, forText = false } = options;
  const containers = selector.within
    ? yield* locate(selector.within, { given, scope, likely })
    : [scope];
  const wanted = "index" in selector ? selector.index + 1 : limit;
  const found = [];
  for (const container of containers) {
    for (let index = 0; found.length < wanted; index++) {
      const element = { ...conditions(selector, given), index };
      if (container) element.childOf = container;
      const expected = "index" in selector || selector.many ? true : !found.length;
      // The text is wanted anyway, and a copy that works saves asking whether the element is there.
      const copied = forText && expected && (yield { command: "copy", selector: element }) !== null;
      if (!copied && !(yield* exists(element, likely && expected))) break;
      found.push(element);
    }
  }
  return "index" in selector ? found.slice(selector.index) : found;
}

/** Whether the element itself meets a further condition. */
export function* meets(element, condition, likely) {
  const { id, text, css, containsDescendants } = element;
  const own = JSON.parse(JSON.stringify({ id, text, css, containsDescendants }));
  if (condition.css) own.css = orHead(css ? `:is(${css}):is(${condition.css})` : condition.css);
  else Object.assign(own, condition);
  return yield* exists({ ...own, childOf: element }, likely);
}

/** What an element shows: its own text or, failing that, its descendants'. Null is unreadable. */
export function* shownText(element, platform) {
  const own = yield { command: "copy", selector: element };
  if (own !== null && clean(own)) return platform === "web" ? yield* vouch(element, own) : own;
  // Copying fails alike on an element without text and on one that has just gone.
  if (!(yield* exists(element, true))) return null;
  const parts = [];
  for (let index = 0; index <= MAX_MATCHES; index++) {
    const selector = { text: SOME_TEXT, index, childOf: element };
    if (!(yield* exists(selector, false))) return parts.join(" ");
    const part = yield { command: "copy", selector };
    if (part === null || (platform === "web" && (yield* vouch(selector, part)) !== part)) break;
    parts.push(part);
  }
  return null;
}

/** On the web Maestro copies an empty field's hint, and "available" from "<b>Not</b> available". */
function* vouch(element, copied) {
  const label = Array.from(copied, (char) => `\\${char.codePointAt(0).toString(16)} `).join("");
  const hinting = `:placeholder-shown, :is(input, textarea)[aria-label="${label}"]`;
  if (yield* meets(element, { css: `:not(${hinting}, :not(select):has(*))` }, true)) return copied;
  if (yield* meets(element, { css: hinting }, true)) return "";
  // A CSS query that fails looks like one that matches nothing, so only a match vouches.
  if (!(yield* meets(element, { css: `:not(${hinting})` }, true))) return null;
  const isPart = yield* meets(element, { containsDescendants: [{ text: SOME_TEXT }] }, true);
  return isPart ? null : copied;
}

const WEB_STATES = {
  checked: [
    "input:checked:not(:indeterminate), [aria-checked=true], [aria-pressed=true]",
    "input:is([type=checkbox]:not(:indeterminate), [type=radio]):not(:checked), " +
      "[aria-checked=false], [aria-pressed=false]",
  ],
  selected: ["[aria-selected=true], [aria-current]:not([aria-current=false])"],
  enabled: [":not(:disabled:not(fieldset), [aria-disabled=true], [aria-disabled=true] *)"],
  focused: [":focus"],
};

/** Whether an element is checked, selected, enabled or focused. Null if it is neither way. */
export function* flag(element, name, platform) {
  // On the web Maestro's own conditions on these never match.
  const [yes, no = `:not(${yes})`] = WEB_STATES[name];
  if (yield* meets(element, platform === "web" ? { css: yes } : { [name]: true }, true))
    return true;
  const denied = yield* meets(element, platform === "web" ? { css: no } : { [name]: false }, true);
  return denied ? false : null;
}
