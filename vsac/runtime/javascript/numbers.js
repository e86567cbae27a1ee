// Amounts as screens show them.

import { addDecimals, canonical, multiplyDecimal } from "./decimals.js";
import { clean, plain, tooLong } from "./text.js";

const AMOUNT = /^([-+]?) ?([^-+0-9]*?) ?([-+]?)([.,]?[0-9](?:.*[0-9])?) ?([^0-9]*)$/u;
// "$12 .99": the parts of an amount may lie in several elements.
const GAP = /(?<=[0-9]) ([.,]) ?(?=[0-9])/gu;
const RAISED_DIGITS = "\u2070\xb9\xb2\xb3\u2074\u2075\u2076\u2077\u2078\u2079";
// Cents that are raised, set after the point or the sign, or struck off as in "12,-".
const CENTS = new RegExp(
  `^(.*[0-9])(?:[.,]? ?([${RAISED_DIGITS}]{2})|(?:[.,] |(\u20ac))([0-9]{2})|[.,:/]--?)([^0-9]*)$`,
  "u",
);
// Either a thousand and more, or a number with three decimals.
const TWO_WAYS = /^[1-9][0-9]{0,2}[.,][0-9]{3}$/;
const ISO_NUMBER = /^[0-9]+(\.[0-9]+)?$/;
const DIGITS = /^[0-9]+$/;
// Thousands, or the lakhs and crores of South Asia.
const GROUPED = /^(?:[1-9][0-9]{0,2}(_[0-9]{3})+|[1-9][0-9]?(_[0-9]{2})+_[0-9]{3})$/;

/** `text` is plain. A bare number is taken to be in the variable's unit and currency. */
export function readNumber(variable, text, locale, onScreen) {
  let signs = variable.currencySigns ?? locale.currencySigns;
  if (variable.amounts) {
    const found = variable.amounts.find(([word]) => plain(word) === text);
    if (found) return found[1];
  }
  if (variable.units) {
    const bare = withoutUnit(text, variable.units);
    if (bare) return parseNumber(bare, locale, signs);
    signs = variable.currencySigns ?? [];
  }
  const number = parseNumber(text, locale, signs);
  if (variable.thousandths || !TWO_WAYS.test(number?.replace("-", ""))) return number;
  // An app that ignores the locale writes "1.299" for over a thousand.
  const money = (onScreen && variable.currencySigns) || !TWO_WAYS.test(text.replace(/^[-+ ]+/, ""));
  return money ? null : number;
}

function withoutUnit(shown, units) {
  const text = shown.replace(/ ?\/ ?/g, "/");
  const unit = units.find((each) => text.endsWith(each) || text.startsWith(each));
  if (!unit) return "";
  return clean(text.endsWith(unit) ? text.slice(0, -unit.length) : text.slice(unit.length));
}

export function parseNumber(shown, locale, accepted = locale.currencySigns) {
  let text = plain(shown).replace(GAP, "$1");
  if (tooLong(text)) return null;
  // Only money is written in brackets for minus, or with its cents apart.
  let money = /^\(.*\)$/u.test(text);
  if (money) text = `-${text.slice(1, -1)}`;
  text = text.replace(CENTS, (_, whole, raised = "", sign = "", level = "", rest) => {
    const cents = level + [...raised].map((digit) => RAISED_DIGITS.indexOf(digit)).join("");
    money ||= cents !== "";
    return whole + (cents && locale.separators[0][0] + cents) + sign + rest;
  });
  const match = AMOUNT.exec(text);
  if (!match) return null;
  const [, outerSign, before, innerSign, digits, after] = match;
  const signs = [before, after].filter(Boolean);
  if ((outerSign && innerSign) || !signs.every((sign) => accepted.includes(sign))) return null;
  // "$5 USD" names one currency twice only when the variable declares which it is.
  if ((signs.length > 1 && accepted === locale.currencySigns) || money > signs.length) return null;
  // The point in "Rs.25" is the sign's.
  const abbreviated = before && digits[0] === "." && accepted.includes(`${before}.`);
  const number = parseDigits(abbreviated ? digits.slice(1) : digits, locale);
  return number !== null && outerSign + innerSign === "-" ? multiplyDecimal(number, -1) : number;
}

/** Read digits and separators, unless they read two ways. */
export function parseDigits(digits, locale) {
  const readings = locale.separators
    .map(([point, groups]) => readDigits(digits, point, groups))
    .filter((reading) => reading !== null);
  const iso = ISO_NUMBER.test(digits) && !TWO_WAYS.test(digits);
  if (!readings.length && iso) return addDecimals(digits, "0");
  return new Set(readings.map(canonical)).size === 1 ? readings[0] : null;
}

function readDigits(digits, point, groups) {
  const [grouped, ...fractions] = digits.split(point);
  if (fractions.length > 1 || !fractions.every((fraction) => DIGITS.test(fraction))) return null;
  let whole = grouped;
  for (const group of groups) {
    if (!whole.includes("_") && GROUPED.test(whole.replaceAll(group, "_"))) {
      whole = whole.replaceAll(group, "");
    }
  }
  if (whole && !DIGITS.test(whole)) return null;
  return addDecimals([whole || "0", ...fractions].join("."), "0");
}
