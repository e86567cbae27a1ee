// What CSS can tell a flow about an element, which Maestro's own selectors cannot.

const STRUCK = ":is(s, del, strike, [style*=line-through], .line-through)";
const HIDDEN =
  ':is([hidden], [aria-hidden=true], [style*="display: none"], [style*="display:none"], .hidden)';
const SHOWN = `:not(${HIDDEN}, ${HIDDEN} *)`;
const MODAL = ":is(:modal, [aria-modal=true])";

export const UNSTRUCK = `:not(${STRUCK}, ${STRUCK} *)`;
// Maestro copies only an element's own text, and none of these has any.
export const LEAF = ":not(:has(> :not(svg, img, br, option, optgroup)))";
// Maestro copies an empty field's placeholder or label as if it were the value.
export const NO_HINT =
  ":not(:placeholder-shown, :is(input, textarea)[aria-label]:not([placeholder]))";
export const IN_FRONT = `:not([inert] *):is(${MODAL} *, html:not(:has(${MODAL}${SHOWN})) *)`;

export const STATES = {
  checked: [
    "input:checked:not(:indeterminate), [aria-checked=true], [aria-pressed=true]",
    "input:is([type=checkbox]:not(:indeterminate), [type=radio]):not(:checked), " +
      "[aria-checked=false], [aria-pressed=false]",
  ],
  selected: ["[aria-selected=true], [aria-current]:not([aria-current=false])"],
  enabled: [":not(:disabled:not(fieldset), [aria-disabled=true], [aria-disabled=true] *)"],
  focused: [":focus"],
};

/** The page is not busy, and no `spinner` is round the element or beside it. */
export function atRest(spinner) {
  const busy = `html:has(:is([aria-busy=true], progress:not([value]))${SHOWN})`;
  const around = `${spinner}:not(:has(input))`;
  const beside = `:is(:has(+ ${spinner}${SHOWN}), ${spinner}${SHOWN} + *)`;
  return `:not(${busy} *, ${around}, ${around} *, ${beside}, ${beside} > *)`;
}

/** No `spinner` or link to a next page follows the rows, and Maestro hides none behind its own. */
export function hasNoSequel(rows, spinner) {
  const followed = `:is(${rows}, :has(> :is(${rows}))):has(+ ${spinner}${SHOWN})`;
  return `:not(${followed}, ${followed} *, html:has(a[rel=next], :is(${rows}) :is(${rows})) *)`;
}

/** Where a list's rows would be, with no `spinner` anywhere. */
export function hasBareList(spinner) {
  return `html:has(:is(ul, ol, tbody):empty):not(:has(${spinner}${SHOWN})) *`;
}

/** No match of `css` comes before the element; in its `row`, if there is one. */
export function isFirst(css, row = "") {
  const later = `${row} :is(${css}, :has(${css})) ~ *`;
  return `:not(${later}, ${later} *)`;
}

export function isLast(css, row = "") {
  const earlier = `${row} :has(~ :is(${css}), ~ * :is(${css}))`;
  return `:not(${earlier}, ${earlier} *)`;
}

/** Maestro retries a query that finds nothing for 5 s, and never takes `head` for a match. */
export function query(...conditions) {
  return `${conditions.map((each) => `:is(${each || "*"})`).join("")}, head`;
}
