// Dates as screens show them, and as rules name them. A date is a count of days from 1970-01-01.

import { plain, splitWords, tooLong } from "./text.js";

const DAY = 86400000;
const ISO_DATE = /^([0-9]{4})-([0-9]{2})-([0-9]{2})$/;
const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const NAMED_DAY = new RegExp(
  `^(?:today|(this|next|last) +(${WEEKDAYS.join("|")}))(?: *([-+]) *([0-9]{1,7}))?$`,
);
// The first of the seven days among which a weekday is looked for, counted from today.
const WEEK_STARTS = { this: 0, next: 1, last: -7 };
// Y is four digits, n one or two, and M the name of a month.
const FIELD_ORDERS = { MnY: "mdy", nMY: "dmy", YMn: "ymd", YnM: "ydm", Mn: "md", nM: "dm" };

/** Null if there is no such day. */
export function makeDate(year, month, day) {
  const moment = new Date(0);
  moment.setUTCFullYear(year, month - 1, day);
  const exists = moment.getUTCMonth() === month - 1 && moment.getUTCDate() === day;
  return exists && year >= 1 && year <= 9999 ? moment.getTime() / DAY : null;
}

/** Monday is weekday 0. */
export function dateFields(date) {
  const moment = new Date(date * DAY);
  return {
    year: moment.getUTCFullYear(),
    month: moment.getUTCMonth() + 1,
    day: moment.getUTCDate(),
    weekday: (moment.getUTCDay() + 6) % 7,
  };
}

export function showDate(date) {
  return new Date(date * DAY).toISOString().slice(0, 10);
}

export function localToday() {
  const now = new Date();
  return makeDate(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

export function parseIsoDate(text) {
  const match = ISO_DATE.exec(text);
  return match && makeDate(...match.slice(1).map(Number));
}

/** A day as the rules spell it, such as "next Monday + 1". A screen's words are vaguer. */
export function namedDay(text, today) {
  const named = NAMED_DAY.exec(text.toLowerCase());
  if (!named) return null;
  const [, which, weekday, sign, count] = named;
  let date = today + (WEEK_STARTS[which] ?? 0);
  if (which) date += (WEEKDAYS.indexOf(weekday) - dateFields(date).weekday + 7) % 7;
  const { year, month, day } = dateFields(date + (sign ? Number(sign + count) : 0));
  return makeDate(year, month, day);
}

export function parseDate(shown, locale, today, prefer) {
  const text = plain(shown);
  if (ISO_DATE.test(text)) return parseIsoDate(text);
  const found = tooLong(text) ? null : splitWords(text, locale.dateWords);
  if (!found) return null;
  // The name of both a month and a weekday is the weekday if it leads, but for "mar 17 2026".
  const leads = found.length !== 3 || found[2].digits?.length !== 4;
  const tokens = found.map(({ digits, word }, at) => ({
    digits,
    word: word?.split("/").at(leads && !at ? -1 : 0),
  }));
  const meanings = (letter) =>
    tokens.filter(({ word }) => word?.[0] === letter).map(({ word }) => Number(word.slice(1)));
  const named = meanings("r").map((offset) => today + offset);
  const fields = tokens.map(({ digits, word }) => digits ?? word).filter((x) => /^[m0-9]/.test(x));
  const readings = new Set(fields.length ? dateReadings(fields, locale, today, prefer) : named);
  if (readings.size !== 1) return null;
  const [date] = readings;
  const agrees =
    named.every((other) => other === date) &&
    meanings("w").every((weekday) => weekday === dateFields(date).weekday);
  return agrees ? date : null;
}

function dateReadings(fields, locale, today, prefer) {
  const letter = (field) => (field[0] === "m" ? "M" : ("?nn?Y"[field.length] ?? "?"));
  const thisYear = dateFields(today).year;
  const read = (order) => {
    const part = (name) => fields[order.indexOf(name)]?.replace("m", "");
    const [year, month, day] = [part("y"), Number(part("m")), Number(part("d"))];
    if (year === undefined) return nearestDate(month, day, today, prefer);
    if (year.length === 2) {
      // The century that puts the year within fifty years of today.
      const ahead = (((Number(year) - thisYear + 50) % 100) + 100) % 100;
      return makeDate(thisYear + ahead - 50, month, day);
    }
    // Outside these, a year is more likely Buddhist, Persian or Hijri than Gregorian.
    return year >= 1800 && year < 2400 ? makeDate(Number(year), month, day) : null;
  };
  const orders = fieldOrders(fields.map(letter).join(""), locale.dateOrders);
  return orders.map(read).filter((date) => date !== null);
}

function fieldOrders(shape, orders) {
  if (Object.hasOwn(FIELD_ORDERS, shape)) return [FIELD_ORDERS[shape]];
  if (shape === "Ynn") return [orders.join() === "ydm" ? "ydm" : "ymd"];
  if (shape === "nnY") {
    const yearLast = orders.filter((order) => order[2] === "y");
    return yearLast.length ? yearLast : ["mdy", "dmy"];
  }
  if (shape === "nMn") return orders.map((order) => (order[0] === "y" ? "ymd" : "dmy"));
  if (shape === "nn") return orders.map((order) => order.replace("y", ""));
  return shape === "nnn" ? orders : [];
}

function nearestDate(month, day, today, prefer) {
  const firstYear = dateFields(today).year - 8;
  const distance = (date) => Math.abs(date - today);
  const dates = Array.from({ length: 17 }, (_, index) => makeDate(firstYear + index, month, day))
    .filter((date) => date !== null)
    .filter((date) => !prefer || (prefer === "future" ? date >= today : date <= today))
    .sort((left, right) => distance(left) - distance(right));
  const tied = dates.length > 1 && distance(dates[0]) === distance(dates[1]);
  return dates.length && !tied ? dates[0] : null;
}
