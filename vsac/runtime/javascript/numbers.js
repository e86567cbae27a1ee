// Amounts as screens show them.

import { addDecimals, canonical, multiplyDecimal } from "./decimals.js";
import { plain, tooLong } from "./text.js";

const AMOUNT = /^([-+]?) ?([^-+0-9]*?) ?([-+]?)([.,]?[0-9](?:.*[0-9])?) ?([^0-9]*)$/u;
const ISO_NUMBER = /^[0-9]+(\.[0-9]+)?$/;
const DIGITS = /^[0-9]+$/;
// Thousands, or the lakhs and crores of South Asia.
const GROUPED = /^(?:[1-9][0-9]{0,2}(_[0-9]{3})+|[1-9][0-9]?(_[0-9]{2})+_[0-9]{3})$/;

/** `declaredSigns` are those of the variable's currency, if it has one. */
export function parseNumber(shown, locale, declaredSigns) {
  const text = plain(shown);
  const match = tooLong(text) ? null : AMOUNT.exec(text);
  if (!match) return null;
  const [, outerSign, before, innerSign, digits, after] = match;
  const signs = [before, after].filter(Boolean);
  const accepted = declaredSigns ?? locale.currencySigns;
  if ((outerSign && innerSign) || !signs.every((sign) => accepted.includes(sign))) return null;
  // "$5 USD" names one currency twice only when the variable declares which it is.
  if (signs.length > 1 && !declaredSigns) return null;
  const number = parseDigits(digits, locale);
  return number !== null && outerSign + innerSign === "-" ? multiplyDecimal(number, -1) : number;
}

/** Read digits and separators, unless they read two ways. */
export function parseDigits(digits, locale) {
  const readings = locale.separators
    .map(([point, groups]) => readDigits(digits, point, groups))
    .filter((reading) => reading !== null);
  if (!readings.length && ISO_NUMBER.test(digits)) return addDecimals(digits, "0");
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
