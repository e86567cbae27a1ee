// Finding a value among other words, where those words cannot change it.

import { parseDate } from "./dates.js";
import { clean, plain, splitWords, tooLong } from "./text.js";
import { parseTime } from "./times.js";

const BULLETS = / ?[\u2022\xb7|\u2219\u30fb\uff5c] ?/u;
// A colon between digits is a time's.
const LABEL_END = /(?:(?<![0-9])[:\uff1a]|[:\uff1a](?![0-9])) ?/u;
// The first line of a merged label is a label, if it plainly is one.
const MERGED =
  /^((?:[a-z]+ )?(?:total|subtotal|amount|price|fee|tax|tip|balance|date|time|status)) *\n/i;
const MONEY = /[$\xa3\xa5\u20a0-\u20bf]/u;
// Two numbers alone are as likely a range or an hour as a date.
const RANGE = /^[ ,-]*[0-9]+ ?[-.] ?[0-9]+[ ,-]*$/;

/** The one part of the text, between bullets and after any label, that `parse` reads. */
export function amongWords(variable, shown, locale, parse) {
  const text = clean(shown.replace(MERGED, "$1: "));
  const parts = text.split(BULLETS).map((part) => part.split(LABEL_END));
  // Of two labels in one part, the second may follow a value.
  if (tooLong(text, 200) || parts.flat().length === 1 || parts.some((x) => x.length > 2)) {
    return null;
  }
  let tails = parts.map((part) => part.at(-1));
  if (variable.type === "date") {
    // A day and its weekday are one date, whose halves must agree.
    const dated = tails.filter((tail) => splitWords(plain(tail), locale.dateWords)?.length);
    tails = [dated.join(" "), ...tails.filter((tail) => !dated.includes(tail))];
  }
  const hasDigits = (part) => /[0-9]/.test(plain(part));
  if ((variable.currencySigns || variable.units) && tails.filter(hasDigits).length > 1) {
    // Beside other numbers, it is the sign or the unit that says which is meant.
    tails = tails.filter((tail) => !/^[0-9., ]+$/.test(plain(tail)));
  }
  const found = tails.filter((tail) => tail && parse(tail) !== null);
  if (found.length !== 1) return null;
  if (variable.type === "number") {
    // In "From $10 | 4.5", the part that reads is not the price.
    const rest = text.replace(found[0], "");
    if (MONEY.test(plain(rest)) && hasDigits(rest)) return null;
  }
  return parse(found[0]);
}

/** The variable's half of "Today, 6:30 PM". A time may also stand beside a weekday. */
export function dateBesideTime(variable, shown, locale, today, onScreen) {
  const text = plain(shown).replace(/(?<=[0-9])t(?=[0-9]{2}:)/g, " ");
  const found = new Set();
  const consider = (days, hours) => {
    if (parseTime(hours, locale, true, onScreen) === null || RANGE.test(days)) return;
    const day = parseDate(days, locale, today, variable.prefer);
    const words = splitWords(days, locale.dateWords);
    if (variable.type === "date") {
      if (day !== null) found.add(day);
    } else if (day !== null || (words?.length === 1 && words[0].word?.[0] === "w")) {
      found.add(parseTime(hours, locale, variable.clock24, onScreen));
    }
  };
  for (let cut = 1; cut < text.length && !tooLong(text); cut++) {
    if (/[0-9]{2}|[a-z]{2}/.test(text.slice(cut - 1, cut + 1))) continue;
    consider(text.slice(0, cut), text.slice(cut));
    consider(text.slice(cut), text.slice(0, cut));
  }
  return found.size === 1 ? [...found][0] : null;
}
