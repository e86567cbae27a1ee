// The part of `Flow` that takes in what the flow copies, and hands it to the monitor.

import { splitName } from "../state.js";
import { clean } from "../text.js";
import { LIST_SEPARATOR } from "../values.js";
import { Entries, textRegex } from "./entries.js";
import { everyMatch } from "./parts.js";
import { Task } from "./task.js";
import {
  atRest,
  IN_FRONT,
  isFirst,
  isLast,
  LEAF,
  NO_HINT,
  query,
  STATES,
  UNSTRUCK,
} from "./web.js";

// A pattern is not tried on longer text, which bounds how long it can backtrack.
const MAX_PATTERN_TEXT = 500;
// A password field shows the last letter that was typed for a moment.
const MASKED = /^(?:[\u2022\u25cf\u00b7*]+|[\u2022\u25cf]{2,}\S)$/u;
const SHUFFLED =
  "Maestro counts `index` by position, which here is not the page's order; use an id";

export class Reader extends Entries {
  /** What has been learnt of the screen since the monitor last heard of it. */
  startReading() {
    this.readings = {};
    this.facts = {};
  }

  /** Something that a condition of the flow has found out. */
  mark(fact) {
    this.facts[fact] = true;
    return true;
  }

  /** Whether it was found out; and forget it. */
  was(fact) {
    const found = this.facts[fact] === true;
    this.facts[fact] = false;
    return found;
  }

  /** A copy that fails leaves the previous text in place, so each is taken away. */
  copied() {
    const text = this.maestro.copiedText ?? null;
    this.maestro.copiedText = null;
    return text;
  }

  /** CSS for the variable's element, if it is the only one and its own text is all that it shows. */
  plain(name) {
    const { row, unique, css = unique, kept, flag } = this.view.reads[name];
    const alone = unique && `${isFirst(unique, row)}${isLast(unique, row)}:not(:is(${unique}) *)`;
    const [yes, no = `:not(${yes})`] = flag ? STATES[flag] : [];
    const shown = flag ? (this.guess(name) ? yes : no) : LEAF + UNSTRUCK + NO_HINT;
    return query(css, alone, shown, atRest(this.view.signs.css), kept ? "" : IN_FRONT);
  }

  /** Maestro takes seconds to say that a state is not so. In a list most are off. */
  guess(name) {
    return !this.view.reads[name].row;
  }

  /** Take the copied text as the variable's. If false, the flow must look at its `parts`. */
  saw(name) {
    const read = this.view.reads[name];
    const [text, isAlone] = [this.copied(), this.was(`only ${name}`) || read.sure];
    const [predicate, variable] = splitName(name);
    if (this.readings[predicate]?.[variable]?.length) return true;
    if (text !== null && isAlone && (read.flag || clean(text))) {
      return this.record(name, [read.flag ? this.guess(name) : text]);
    }
    this.isMissing = text === null && this.seeks && !read.row;
    this.parts = new Task(this.readParts(name, read, isAlone), () => this.copied());
    return false;
  }

  *readParts(name, read, isAlone) {
    const { css } = this.view.signs;
    const onWeb = css && { css: read.css ?? read.unique, rest: atRest(css) };
    const found = yield* everyMatch({ ...read, ...onWeb });
    const lost = { text: found[0], cause: "several elements match it" };
    this.record(name, isAlone || found.length !== 1 ? found : [lost]);
  }

  /** As a loop's condition: compare up to `count` texts by position and by the tree. */
  comparesOrder(name, count) {
    if (!this.passed) {
      this.passed = this.facts[`compared ${name}`] ? null : [];
      return this.passed !== null;
    }
    const isAlike = this.copied() === this.placed;
    if (!isAlike) this.mark(`shuffled ${name}`);
    if (this.placed !== null) this.mark(`compared ${name}`);
    if (isAlike && this.placed !== null && this.passed.push(this.placed) < count) return true;
    this.passed = null;
    return false;
  }

  sawFirstPlaced() {
    this.placed = this.copied();
    return this.placed !== null;
  }

  /** The start of a regex that turns down the texts which have been compared. */
  get noneOfPassed() {
    return this.passed?.length ? `(?!${textRegex(...this.passed)}\\z)` : "";
  }

  /** On a phone: the flow is about to copy the labels of those of a set's boxes that are checked. */
  seeksTicks(name) {
    this.isMissing = false;
    this.parts = new Task(this.readTicks(name), () => this.copied());
    return true;
  }

  *readTicks(name) {
    const labels = yield* everyMatch(this.view.reads[name]);
    this.record(
      name,
      labels.map((shown) => ({ ticked: true, shown })),
    );
  }

  /** On a phone: the only match has the state, or lacks it. */
  sawState(name, value) {
    return this.record(name, [
      this.was(`only ${name}`) || this.view.reads[name].sure ? value : null,
    ]);
  }

  lacks(name) {
    const [predicate, variable] = splitName(name);
    return !this.readings[predicate]?.[variable];
  }

  record(name, found) {
    const read = this.view.reads[name];
    const [predicate, variable] = splitName(name);
    const { type } = this.monitor.state.variable(name);
    let shown = found.map((each) => picked(each, read));
    if (type === "set") shown = members(found, read, this.view.signs.css);
    if (this.facts[`shuffled ${name}`]) shown = [{ text: null, cause: SHUFFLED }];
    this.readings[predicate] = { ...this.readings[predicate], [variable]: shown };
    return true;
  }

  /** The flow has looked for the predicate, and it is not there. */
  absent(name) {
    this.readings[name] = null;
    return true;
  }

  isAbsent(name) {
    return this.readings[name] === null;
  }

  /** Hand the readings to the monitor. What was not read is gone, unless the screen keeps it. */
  observe(screen, ...keeps) {
    const { state } = this.monitor;
    const isBusy = this.asksCalm && !this.was("calm");
    const sightings = {};
    for (const name of this.view.predicates) {
      const found = this.readings[name];
      const shows = Object.values(found ?? {}).flat().length > 0;
      const isKept = keeps.includes(name) || this.was(`keeps ${name}`);
      if (!shows && this.outcomes?.includes(name)) {
        // It was seen after the action, as a toast is, and counts after it has gone.
        this.hasVanished = true;
        if (this.isWary && isBusy) state.forget(name, "the app then showed an error");
      } else if (found) {
        sightings[name] = this.onPage(name, found, isBusy);
      } else if (found === null || !this.isStale(name)) {
        // Only a look at an old outcome can show that it has gone.
        sightings[name] = { where: isKept ? "keep" : "away" };
      }
    }
    this.monitor.screen(sightings);
    this.screen = screen;
    this.row = null;
    this.startReading();
  }

  /** A flow changes values without looking at each, so none outlasts its element. */
  onPage(name, found, isBusy) {
    const { state } = this.monitor;
    const readings = { ...found };
    for (const variable of state.readable(name)) {
      if (!state.table(name)) state.store(`${name}.${variable}`, null, "");
      else if (!readings[variable]?.length) readings[variable] = [null];
    }
    return { where: "page", readings, busy: isBusy && "a text on it says so" };
  }

  /** Whether the monitor holds anything of a predicate that was not read here. */
  mayKeep(name) {
    const { state } = this.monitor;
    const values = state.readable(name).map((variable) => state.value(`${name}.${variable}`));
    const isHeld = state.table(name) ? state.table(name).rows.length > 0 : values.some(Boolean);
    const isWhole = state.table(name)?.data.complete === true;
    return (isHeld || isWhole) && !this.readings[name] && !this.facts[`keeps ${name}`];
  }

  isStale(name) {
    const { stale } = this.monitor.state.data;
    return Object.keys(stale).some((each) => stale[each] && splitName(each)[0] === name);
  }

  /** An outcome that is read a second time was seen on a calm screen the first. */
  get asksCalm() {
    return !this.outcomes || this.isWary;
  }

  calm() {
    return this.mark("calm");
  }

  /** The texts that say that the app is not ready to be read. */
  get busyText() {
    const { busy, stuck, error } = this.view.signs;
    // An outcome may be the very message that something could not be done.
    const more = this.isWary ? error : !this.isAwaiting && stuck;
    return more ? `${busy}|${more}` : busy;
  }
}

function picked(shown, read) {
  if (typeof shown !== "string") return shown;
  // Maestro does not say which fields are passwords, so no row of dots is taken for a value.
  let text = MASKED.test(shown) ? null : shown;
  if (read.line && text !== null) text = text.split("\n").filter(clean)[read.line - 1] ?? null;
  if (read.pattern && text !== null) text = extract(read.pattern, clean(text));
  return text;
}

/** A set that is shown as check boxes holds the labels of those that are checked. */
function members(found, read, isWeb) {
  if (found.length && found.every((each) => each?.ticked !== undefined)) {
    const labels = found.filter((each) => each.ticked).map((each) => picked(each.shown, read));
    return [labels.every((each) => typeof each === "string") ? labels : null];
  }
  // On a phone Maestro calls every element unchecked, so "Mon" could be a box or the whole set.
  const isList = (text) => isWeb || text === "" || LIST_SEPARATOR.test(text);
  return found.map((each) => picked(each?.shown ?? each, read)).map((x) => (isList(x) ? x : null));
}

/** The pattern's first group, if every match gives the same. */
export function extract(pattern, text) {
  if (Array.from(text).length > MAX_PATTERN_TEXT) return null;
  const matches = [...text.matchAll(new RegExp(pattern, "gu"))].filter(([whole]) => whole);
  const isCut = (match) => /^(?:\u2026|\.\.)/.test(text.slice(match.index + match[0].length));
  const found = new Set(matches.map((match) => (isCut(match) ? null : (match[1] ?? null))));
  return found.size === 1 ? [...found][0] : null;
}
