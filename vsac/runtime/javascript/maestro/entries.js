// The text that a flow's steps select by and enter, where it is known only at run time.

import { lookUp, normalise } from "../text.js";
import { constant } from "../values.js";
import { formatted, shift } from "./formats.js";

const ANY_SPACE = "[\\s\\h\\v\\p{Cf}]";
// Keyboards and typesetters swap these for one another.
const TWINS = {
  "'": "['\\u2018\\u2019\\u201b\\u02bc\\u2032]",
  '"': '["\\u201c-\\u201e]',
  "-": "[-\\u2010-\\u2014\\u2212]",
};

function escapeRegex(text) {
  // Without a raw "$", Maestro cannot take any part of the result for an expression.
  return text.replace(/[\\^.|?*+()[\]{}]/g, "\\$&").replace(/[$\s\p{Cc}\p{Cf}]/gu, (char) => {
    return `\\x{${char.codePointAt(0).toString(16)}}`;
  });
}

/** A regex for any of these whole texts, whatever their case, spacing and form of accents. */
export function textRegex(...texts) {
  const exact = texts.map((each) => normalise(each, { exact: true }));
  const forms = new Set(exact.flatMap((each) => [each, each.normalize("NFD")]));
  const word = (each) => escapeRegex(each).replace(/['"-]/g, (char) => TWINS[char]);
  const spaced = [...forms].map((form) => form.split(" ").map(word).join(`${ANY_SPACE}+`));
  return `${ANY_SPACE}*(?:${spaced.join("|")})${ANY_SPACE}*`;
}

/** The part of `Flow` that gives text. It uses that one's `monitor`, `view` and `env`. */
export class Entries {
  /** A step that cannot be carried out. */
  impossible(problem) {
    this.failure = this.problem = problem;
    return new Error(`vsac: ${problem}`);
  }

  exactId(...ids) {
    return ids.map(escapeRegex).join("|");
  }

  exactText(...texts) {
    return textRegex(...texts);
  }

  /** An `id` or `text` of a trigger. A parameter without a value could stand for anything. */
  loosely(key, name) {
    const value = this.monitor && lookUp(this.monitor.state.data.given, name);
    const text = value ? String(value.shown) : this.env[`GIVEN_${name}`];
    if (text === undefined) return ".*";
    return key === "id" ? escapeRegex(text) : textRegex(text);
  }

  givenText(name) {
    return String(this.parameter(name).shown);
  }

  /** A step may use a parameter that the rules do not declare, such as a password. */
  parameter(name) {
    const value = this.monitor && lookUp(this.monitor.state.data.given, name);
    const text = this.env[`GIVEN_${name}`];
    if (!value && text === undefined) throw this.impossible(`the parameter ${name} needs a value`);
    return value ?? constant(text);
  }

  /** Work out `value` from {given}, {seen} or {day}, with an `offset` and a `format`. */
  compute({ given, seen, day = "today", offset = "0", format = "" }) {
    const { state } = this.monitor;
    const source = given ? this.parameter(given) : seen ? state.value(seen) : state.namedDay(day);
    this.computed = shift(source, offset);
    if (this.computed === null) {
      throw this.impossible(
        `the value to enter, from ${given ?? seen}, is unknown or out of range`,
      );
    }
    this.value = formatted(this.computed, format, this.view.names);
    this.keysLeft = Array.from(this.value);
  }

  typeable(text) {
    // Typed into a field, a line end is the Enter key, which may send its form.
    if (/\p{Cc}/u.test(text)) throw this.impossible("the value to enter has a control character");
    return this.verbatim(text);
  }

  /** Maestro strips a backslash from each \${...} in the result of an expression. */
  verbatim(text) {
    return text.replace(/\\\$\{[^$]*\}/g, "\\$&");
  }

  /** Move `key` on to the next character of `value`, if there is one. */
  nextKey(keys) {
    this.key = this.keysLeft.shift();
    if (this.key === undefined) return false;
    if (!keys.includes(this.key))
      throw this.impossible("the keypad lacks a key for the value to enter");
    return true;
  }

  /** A deep link. On the web it may be relative to the app's address, as a page's links are. */
  address(link, base) {
    if (/^[a-z][a-z0-9+.-]*:/i.test(link)) return this.verbatim(link);
    const [, origin, path, query] = /^(\w+:\/\/[^/?#]*)([^?#]*)([^#]*)/.exec(base);
    const kept = { "/": "", "?": path, "#": path + query }[link[0]];
    return this.verbatim(origin + (kept ?? (path.replace(/[^/]*$/, "") || "/")) + link);
  }
}
