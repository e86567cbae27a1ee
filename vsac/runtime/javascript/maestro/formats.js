// Writing a value the way an app wants it typed. The patterns are a small subset of CLDR's.

import { dateFields } from "../dates.js";
import { canonical } from "../decimals.js";
import { clockFields } from "../times.js";
import { add, counted, number } from "../values.js";

const padded = (count, width) => String(count).padStart(width, "0");

/** The text to type. A number is padded to its format, but never rounded. */
export function formatted(value, format, names) {
  if (!format) return String(value.shown);
  if (value.type === "number") {
    const [whole, digits = ""] = canonical(value.shown).split(".");
    const fraction = digits.padEnd(Math.max(0, format.length - 2), "0");
    return fraction ? whole + (format[1] ?? ".") + fraction : whole;
  }
  const fields = (value.type === "date" ? dateParts : timeParts)(Number(value.key), names);
  return format.replace(/([A-Za-z])\1*/g, (field) => fields[field]);
}

function dateParts(date, names) {
  const { year, month, day, weekday } = dateFields(date);
  return {
    yyyy: padded(year, 4),
    yy: padded(year % 100, 2),
    MMMM: names.months[month - 1],
    MMM: names.shortMonths[month - 1],
    MM: padded(month, 2),
    M: month,
    dd: padded(day, 2),
    d: day,
    EEEE: names.days[weekday],
    EEE: names.shortDays[weekday],
  };
}

function timeParts(seconds, names) {
  const [hour, minute, second] = clockFields(seconds);
  return {
    HH: padded(hour, 2),
    H: hour,
    hh: padded(hour % 12 || 12, 2),
    h: hour % 12 || 12,
    mm: padded(minute, 2),
    ss: padded(second, 2),
    a: names.halves[Math.floor(hour / 12)],
  };
}

/** Move a value by units, days or seconds. Null if that leaves the type's range. */
export function shift(value, offset) {
  if (value === null || canonical(offset) === "0") return value;
  if (value.type === "number" || value.type === "date") return add(value, number(offset));
  const seconds = Number(value.key) + Math.trunc(offset);
  const fits = seconds >= 0 && (value.type === "duration" || seconds < 24 * 3600);
  return fits ? counted(value.type, seconds) : null;
}
