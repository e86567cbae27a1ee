// Times of day and durations as screens show them, both as whole seconds.

import { addDecimals, multiplyDecimal, wholeNumber } from "./decimals.js";
import { parseDigits } from "./numbers.js";
import { lookUp, plain, splitWords, tooLong } from "./text.js";

const MAX_SECONDS = 1e10;
const ISO_TIME = /^[0-9]{2}:[0-9]{2}(:[0-9]{2})?$/;
// n is a number, : a separator and p AM or PM. The last : is a unit, as in Japanese.
const TIME_SHAPE = /^p?n(:n(:n)?)?:?p?$/;
// "6.30pm", but not the bare "6.30".
const DOTTED = /^([0-9]+)\.(?=[0-9]{2} ?[a-z])/;
const STOPWATCH = /^([0-9]+):([0-5][0-9]):([0-5][0-9])$/;
const ISO_DURATION = /^p([0-9]+d)?(?:t((?:[0-9]+[hms])+))?$/;
const DURATION_PART = /([0-9]+(?:[.,][0-9]+)?) ?([^0-9]+)/gu;

export function parseTime(shown, locale, clock24, onScreen) {
  const text = plain(shown).replace(DOTTED, "$1:");
  const tokens = tooLong(text) ? null : splitWords(text, locale.timeWords);
  if (!tokens) return null;
  const shape = tokens
    .map(({ digits, word }) => (digits ? "n" : word === ":" ? ":" : "p"))
    .join("");
  const numbers = tokens.flatMap(({ digits }) => digits ?? []);
  const periods = tokens.flatMap(({ word }) => (word?.[0] === "p" ? Number(word.slice(1)) : []));
  if (!TIME_SHAPE.test(shape) || shape === "n" || periods.length > 1) return null;
  if (text.endsWith(":") || numbers[0].length > 2) return null;
  if (numbers.slice(1).some((part) => part.length !== 2)) return null;
  const [shownHour, minute = 0, second = 0] = numbers.map(Number);
  let hour = shownHour;
  if (periods.length) {
    if (hour > 12 || (hour === 0 && periods[0] === 12)) return null;
    hour = (periods[0] + ((hour - periods[0] + 24) % 12)) % 24;
  } else if (hour >= 1 && hour <= 12 && locale.twelveHour && !clock24) {
    if (onScreen || !ISO_TIME.test(text)) return null;
  }
  return hour < 24 && minute < 60 && second < 60 ? hour * 3600 + minute * 60 + second : null;
}

/** Read "1 hr 30 min", "1:30:00" or "PT1H30M". "1:30" could be minutes, so it is unknown. */
export function parseDuration(shown, locale) {
  if (tooLong(plain(shown))) return null;
  const text = plain(shown).replace(STOPWATCH, "$1h$2m$3s").replace(ISO_DURATION, "$1$2");
  if (!text || text.replace(DURATION_PART, "")) return null;
  let total = "0";
  let previous = MAX_SECONDS;
  for (const [, digits, word] of text.matchAll(DURATION_PART)) {
    const number = parseDigits(digits, locale);
    const unit = Number(lookUp(locale.durationWords, word.replace(/^[ ,.]+|[ ,.]+$/g, "")) ?? 0);
    // Units run from large to small; "5 min 10 min" is two durations.
    if (number === null || unit <= 0 || unit >= previous) return null;
    total = addDecimals(total, multiplyDecimal(number, unit));
    previous = unit;
  }
  const seconds = wholeNumber(total);
  return seconds !== null && seconds < MAX_SECONDS ? seconds : null;
}

export function clockFields(seconds) {
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
}

export function showTime(seconds) {
  const parts = clockFields(seconds).map((part) => String(part).padStart(2, "0"));
  return parts.slice(0, seconds % 60 ? 3 : 2).join(":");
}

export function showDuration(seconds) {
  const parts = clockFields(Math.abs(seconds)).map((n, index) => (n ? n + "hms"[index] : ""));
  return (seconds < 0 ? "-" : "") + (parts.join("") || "0s");
}
