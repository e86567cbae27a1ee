// The text that a flow's steps select by and enter, where it is known only at run time.

import { lookUp } from "../text.js";
import { constant } from "../values.js";
import { display, shift } from "./formats.js";
import { idRegex, textRegex } from "./lookups.js";

/** A step that cannot be carried out. `vsac run` tells it from a crash by its first word. */
function impossible(problem) {
  return new Error(`vsac: ${problem}`);
}

/** The part of `Flow` that gives text. It uses that one's `monitor`, `view` and `env`. */
export class Entries {
  id(...ids) {
    return idRegex(...ids);
  }

  text(...texts) {
    return textRegex(...texts);
  }

  /** An `id` or `text` of a trigger. A parameter without a value could stand for anything. */
  loosely(key, name) {
    const value = this.monitor && lookUp(this.monitor.state.data.given, name);
    const text = value ? String(value.shown) : this.env?.[`GIVEN_${name}`];
    return text === undefined ? ".*" : this[key](text);
  }

  given(name) {
    return String(this.parameter(name).shown);
  }

  /** A step may use a parameter that the rules do not declare, such as a password. */
  parameter(name) {
    const value = lookUp(this.monitor.state.data.given, name);
    const text = this.env[`GIVEN_${name}`];
    if (!value && text === undefined) throw impossible(`the parameter ${name} needs a value`);
    return value ?? constant(text);
  }

  /** Work out `value` from {given}, {seen} or {day}, with an `offset` and a `format`. */
  compute({ given, seen, day = "today", offset = "0", format = "" }) {
    const { state } = this.monitor;
    const source = given
      ? this.parameter(given)
      : seen
        ? this.monitor.state.value(seen)
        : state.namedDay(day);
    this.computed = shift(source, offset);
    if (this.computed === null) {
      throw impossible(`the value to enter, from ${given ?? seen}, is unknown or out of range`);
    }
    this.value = display(this.computed, format, this.view.names);
    // Typed into a field, a line end is the Enter key, which may send its form.
    if (/\p{Cc}/u.test(this.value)) throw impossible("the value to enter has a control character");
    this.keysLeft = Array.from(this.value);
  }

  /** Maestro strips a backslash from each \${...} in the result of an expression. */
  verbatim(text) {
    return text.replace(/\\\$\{[^$]*\}/g, "\\$&");
  }

  /** Move `key` on to the next character of `value`, if there is one. */
  nextKey(keys) {
    this.key = this.keysLeft.shift();
    if (this.key === undefined) return false;
    if (!keys.includes(this.key)) throw impossible("the keypad lacks a key for the value to enter");
    return true;
  }
}
