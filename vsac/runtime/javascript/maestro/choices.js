// The part of `Flow` that tries values in turn, and knows whether doing nothing has been earned.

import { failure } from "../failures.js";
import { equal } from "../values.js";
import { Reader } from "./reading.js";
import { isFirst, isLast, query } from "./web.js";

export class Chooser extends Reader {
  startChoices(loop) {
    this.choices[loop] = { index: -1, found: true, misses: [], returning: false };
  }

  /** Go on to the next choice, until the rule holds on these variables or none is left. */
  nextChoice(loop, rule, ...variables) {
    const { index, found, misses, returning } = this.choices[loop];
    const unmet = this.unmet(rule, variables).length;
    if (!unmet || returning || this.doneBy !== null) return false;
    if (found && index >= 0) misses.push(unmet);
    // Leave the nearest miss on the screen: it explains a failure best.
    const next = found ? index + 1 : misses.indexOf(Math.min(...misses));
    this.choices[loop] = { index: next, found: false, misses, returning: !found };
    return found || (next >= 0 && next < misses.length - 1);
  }

  /** The next gesture should give the variable the value that this text, or the copied one, names. */
  aimsAt(name, text = this.copied()) {
    const { state } = this.monitor;
    const wanted = text === null ? null : state.parse(name, text, true);
    this.aim = { name, wanted, before: state.value(name) };
  }

  /** Whether the app has taken no notice of a value that might have suited the rule. */
  wasIgnored(rule) {
    if (!this.aim) return false;
    const { name, wanted, before } = this.aim;
    const { values } = this.monitor.state.data;
    const now = values[name];
    if (wanted === null) return equal(now, before);
    values[name] = wanted;
    const suits = this.holds(rule, name);
    values[name] = now;
    return suits && !equal(now, wanted);
  }

  /** A value that was ignored, or that fails on unknowns alone, might have suited. */
  triedValue(rule, ...variables) {
    const failed = this.unmet(rule, variables);
    if (this.was("disabled")) return;
    if (this.wasIgnored(rule)) this.doubt(rule, `a choice of ${this.aim.name} took no effect`);
    else if (!this.doubts.length && failed.every((x) => x.observed === null)) this.doubts = failed;
  }

  /** CSS that holds in the first, or the last, of all the choices on the page. */
  outermost(css, index) {
    return query(index ? isLast(css) : isFirst(css));
  }

  /** On a phone: note the choice at one edge. A swipe must leave it as it was. */
  sawEdge(isAfterSwipe) {
    const text = this.copied();
    if (isAfterSwipe && (text === null || text !== this.edge)) this.mark("moved");
    this.edge = text;
  }

  triedAll(rule, isAll) {
    if (!isAll) this.doubt(rule, "some choices lie out of view");
  }

  doubt(rule, reason) {
    if (!this.doubts.length) this.doubts = [failure(rule, "tried", true, false, reason)];
  }
}
