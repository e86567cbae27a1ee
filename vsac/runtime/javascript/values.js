// Typed values. Each is plain JSON, {type, shown, key}, and null is unknown.
//
// `shown` is the value's literal in the rules. Two values are equal if their keys are. The key of
// a number, date, time or duration is a decimal, which also gives their order.

import { makeDate, parseDate, parseIsoDate, showDate } from "./dates.js";
import {
  addDecimals,
  canonical,
  compareDecimals,
  multiplyDecimal,
  wholeNumber,
} from "./decimals.js";
import { amongWords, dateBesideTime } from "./display.js";
import { readNumber } from "./numbers.js";
import { clean, compareText, isCut, normalise, plain, withoutAccents } from "./text.js";
import { parseDuration, parseTime, showDuration, showTime } from "./times.js";

export const LIST_SEPARATOR = /[,;\u3001\uff0c\u060c]/u;
const SHOW_COUNT = { date: showDate, time: showTime, duration: showDuration };

export function text(shown, variable) {
  return { type: "text", shown: clean(shown), key: normalise(shown, variable) };
}

/** Text from the rules, which the compiler has already normalised. */
export function constant(shown, key = shown) {
  return { type: "text", shown, key };
}

export function number(decimal) {
  return decimal === null ? null : { type: "number", shown: decimal, key: canonical(decimal) };
}

export function boolean(truth) {
  return { type: "boolean", shown: truth, key: truth };
}

export function date(iso) {
  return counted("date", parseIsoDate(iso));
}

export function time(hour, minute, second = 0) {
  return counted("time", hour * 3600 + minute * 60 + second);
}

export function duration(seconds) {
  return counted("duration", seconds);
}

export function set(members) {
  const distinct = members
    .filter((member, index) => members.findIndex(({ key }) => key === member.key) === index)
    .sort((left, right) => compareText(left.key, right.key));
  return { type: "set", shown: distinct.map((x) => x.shown), key: distinct.map((x) => x.key) };
}

/** A date from its days, or a time or duration from its seconds. */
export function counted(type, count) {
  return count === null ? null : { type, shown: SHOW_COUNT[type](count), key: String(count) };
}

/** Turn display text, a boolean, a list or a typed value into the variable's type. */
export function parseValue(variable, raw, locale, today, onScreen = false) {
  const { type } = variable;
  const shown = raw?.type === "text" ? raw.shown : raw;
  const isHint = (hint) => normalise(hint) === normalise(shown);
  if (typeof shown === "string" && variable.placeholders?.some(isHint)) {
    return type === "text" ? text("") : null;
  }
  // Typed text is what a field holds, and so is whole.
  const cut = onScreen && [raw].flat().some((each) => typeof each === "string" && isCut(each));
  if (cut && (type === "text" || type === "set") && !variable.values) return null;
  if (typeof shown !== "string") return fromTyped(variable, raw);
  if (type === "text") return text(shown, variable);
  if (type === "set") return fromTyped(variable, splitSet(variable, shown));
  const parse = (part) => parseWhole(variable, part, locale, today, onScreen);
  return parse(shown) ?? amongWords(variable, shown, locale, parse);
}

function parseWhole(variable, raw, locale, today, onScreen) {
  switch (variable.type) {
    case "number":
      return number(readNumber(variable, plain(raw), locale, onScreen));
    case "date":
      return counted(
        "date",
        parseDate(raw, locale, today, variable.prefer) ??
          dateBesideTime(variable, raw, locale, today, onScreen),
      );
    case "time":
      return counted(
        "time",
        parseTime(raw, locale, variable.clock24, onScreen) ??
          dateBesideTime(variable, raw, locale, today, onScreen),
      );
    case "duration":
      return counted("duration", parseDuration(raw, locale));
    case "boolean":
      return parseBoolean(variable, raw, onScreen);
    default:
      return member(variable, raw);
  }
}

function parseBoolean({ words = [] }, raw, onScreen) {
  const builtIn = onScreen && words.length ? [] : [true, false].map((x) => [String(x), x]);
  const found = [...builtIn, ...words].findLast(([word]) => normalise(word) === normalise(raw));
  return found ? boolean(found[1]) : null;
}

function splitSet(variable, raw) {
  if (variable.values && member(variable, raw)) return [raw];
  return clean(raw) ? raw.split(LIST_SEPARATOR) : [];
}

function fromTyped(variable, raw) {
  if (variable.type === "boolean" && typeof raw === "boolean") return boolean(raw);
  if (variable.type === "set" && Array.isArray(raw)) {
    const members = raw.map((item) => (typeof item === "string" ? member(variable, item) : null));
    return members.includes(null) ? null : set(members);
  }
  return raw?.type === variable.type ? raw : null;
}

function member(variable, raw) {
  const seen = text(raw, variable);
  if (!variable.values) return seen.key ? seen : null;
  return variable.values.map((x) => text(x, variable)).find(({ key }) => key === seen.key) ?? null;
}

/** Two unknown values count as equal here, so rules must rule them out first. */
export function equal(left, right) {
  return JSON.stringify(left?.key) === JSON.stringify(right?.key);
}

/** Negative, zero or positive. */
export function order(left, right) {
  return (left.type === "text" ? compareText : compareDecimals)(left.key, right.key);
}

/** Add numbers, durations, or a whole number of days to a date. */
export function add(left, right) {
  if (left === null || right === null) return null;
  if (left.type === "number") return number(addDecimals(left.shown, right.shown));
  const count = wholeNumber(addDecimals(left.key, right.key));
  const outside = count < makeDate(1, 1, 1) || count > makeDate(9999, 12, 31);
  return left.type === "date" && outside ? null : counted(left.type, count);
}

export function subtract(left, right) {
  if (right === null) return null;
  const negative =
    right.type === "number" ? number(multiplyDecimal(right.shown, -1)) : duration(-right.key);
  return add(left, negative);
}

/** `~=`: equal but for accents, or aliases of each other. */
export function resembles(variable, seen, wanted) {
  const loose = (shown) => withoutAccents(normalise(shown, variable));
  const pair = [loose(seen.shown), loose(wanted.shown)];
  const inGroup = (group) => pair.every((each) => group.map(loose).includes(each));
  return pair[0] === pair[1] || (variable.aliases ?? []).some(inGroup);
}
