// Normalising text, so that what looks the same compares the same.

import { TABLES } from "./tables.js";

const INVISIBLE = new RegExp(`[${TABLES.invisible}]`, "gu");
const SPACES = new RegExp(`[${TABLES.spaces}]+`, "gu");
const ACCENTS = /[\u0300-\u036f]/gu;
// Keyboards and typesetters swap these for quotes and hyphens.
const APOSTROPHES = /[\u2018\u2019\u201b\u02bc\u2032]/gu;
const QUOTES = /[\u201c-\u201e]/gu;
const DASHES = /[\u2010-\u2014\u2212]/gu;
// An ellipsis, but for the one in "Visa ...1234"; or what a screen dump leaves of an emoji.
const CUT = /\u2026|\.\.|\ufffd|\?\?/u;
const LAST_DIGITS = /(^|[ (])(\u2026|\.\.\.) ?[0-9]/gu;

/** NFC, without invisible marks, with spaces collapsed and trimmed. */
export function clean(text) {
  return text.replace(INVISIBLE, "").normalize("NFC").replace(SPACES, " ").replace(/^ | $/g, "");
}

/** By table, since an engine's own idea of case changes with its version of Unicode. */
export function fold(text) {
  return translate(text, TABLES.folds).normalize("NFC");
}

/** Display text as the parsers and the word tables take it. */
export function plain(text) {
  return translate(fold(clean(text)), TABLES.ascii);
}

function translate(text, table) {
  return Array.from(text, (char) => table[char] ?? char).join("");
}

/** The form in which text is compared. */
export function normalise(text, { ignore = "", exact = false } = {}) {
  const straight = (x) => x.replace(APOSTROPHES, "'").replace(QUOTES, '"').replace(DASHES, "-");
  const ignored = new Set(straight(ignore));
  const kept = [...straight(clean(text))].filter((char) => !ignored.has(char)).join("");
  return exact ? kept : fold(kept);
}

/** Whether a part of what the app meant to show is missing from the text. */
export function isCut(text) {
  return CUT.test(clean(text).replace(LAST_DIGITS, ""));
}

export function withoutAccents(text) {
  return text.normalize("NFD").replace(ACCENTS, "").normalize("NFC");
}

/** The order of code points, which `<` does not give beyond the basic plane. */
export function compareText(left, right) {
  const [a, b] = [left, right].map((text) => Array.from(text, (char) => char.codePointAt(0)));
  const differing = a.findIndex((point, index) => point !== b[index]);
  return differing < 0 ? a.length - b.length : a[differing] - (b[differing] ?? -1);
}

/** No value that a screen shows is this long, and parsing one could be slow. */
export function tooLong(text, most = 100) {
  return Array.from(text).length > most;
}

/** A table's own entry, so that the word "constructor" finds nothing. */
export function lookUp(table, key) {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** Cut text into {digits} and {word: MEANING} tokens. Null if any text is left over. */
export function splitWords(text, words) {
  const tokens = [];
  for (let start = 0; start < text.length; ) {
    const word = longestWord(text.slice(start), words);
    const taken = word ?? /^[0-9]*/.exec(text.slice(start))[0];
    if (!taken) return null;
    if (word === null) tokens.push({ digits: taken });
    else if (words[word]) tokens.push({ word: words[word] });
    start += taken.length;
  }
  return tokens;
}

function longestWord(text, words) {
  for (let end = text.length; end > 0; end--) {
    const cutsNumber = /^[0-9]{2}$/.test(text.slice(end - 1, end + 1));
    if (Object.hasOwn(words, text.slice(0, end)) && !cutsNumber) return text.slice(0, end);
  }
  return null;
}
