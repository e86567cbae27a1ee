// The known instances of a keyed predicate. A row maps variables to values, and is never changed.

import { lookUp } from "./text.js";
import { equal, number } from "./values.js";

export const POSITION = "position";

export function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([name, x]) => [name, change(x, name)]));
}

export function valueIn(row, name) {
  return lookUp(row, name) ?? null;
}

function agrees(row, values) {
  return Object.entries(values).every(([name, value]) => equal(valueIn(row, name), value));
}

/**
 * A view of `data`, which is plain JSON. Each of its entries is {key, row}. The key is null for a
 * doubtful row: one whose key is unknown or taken, so that it may be a second sight of another.
 */
export class Table {
  static empty() {
    return { entries: [], complete: false, outdated: false };
  }

  constructor(predicate, data) {
    this.predicate = predicate;
    this.data = data;
    this.blank = mapValues(predicate.variables, () => null);
  }

  get rows() {
    return this.data.entries.map(({ row }) => row);
  }

  get hasDoubtful() {
    return this.data.entries.some(({ key }) => key === null);
  }

  keyOf(row) {
    const values = this.predicate.key.map((name) => valueIn(row, name));
    return values.includes(null) ? null : JSON.stringify(values.map(({ key }) => key));
  }

  entry(key) {
    return key === null ? undefined : this.data.entries.find((each) => each.key === key);
  }

  /** Hold just these rows. Rows with one key keep only the values that they agree on. */
  replace(given, { complete = false, numbered = false } = {}) {
    const placed = (row, index) => ({ ...row, [POSITION]: number(String(index + 1)) });
    const rows = numbered && this.predicate.rows ? given.map(placed) : given;
    const keys = rows.map((row) => this.keyOf(row));
    const entries = rows.map((row, index) => {
      const key = keys[index];
      const twins = key === null ? [row] : rows.filter((_, other) => keys[other] === key);
      const own = this.predicate.rows ? { [POSITION]: valueIn(row, POSITION) } : {};
      return {
        key: keys.indexOf(key) < index ? null : key,
        row: { ...this.agreed(twins), ...own },
      };
    });
    Object.assign(this.data, { entries, complete, outdated: false });
  }

  agreed(rows) {
    return mapValues(this.blank, (_, name) => {
      const first = rows.length ? valueIn(rows[0], name) : null;
      return rows.every((row) => equal(valueIn(row, name), first)) ? first : null;
    });
  }

  update(values) {
    this.dropDoubtful();
    const key = this.keyOf(values);
    const known = this.entry(key);
    if (known) {
      known.row = { ...known.row, ...values };
    } else if (key !== null) {
      this.data.entries.push({ key, row: { ...this.blank, ...values } });
    } else {
      // It may be about any instance, or about a new one.
      this.lose(Object.keys(values).filter((name) => !this.predicate.key.includes(name)));
      this.data.complete = false;
    }
  }

  remove(values) {
    this.dropDoubtful();
    const key = this.keyOf(values);
    if (key === null || this.predicate.key.includes(POSITION)) {
      this.replace([]);
    } else if (this.entry(key)) {
      this.data.entries = this.data.entries.filter((each) => each.key !== key);
      if (this.predicate.rows) this.lose([POSITION]);
    }
  }

  lose(names) {
    for (const entry of this.data.entries) {
      entry.row = mapValues(entry.row, (value, name) => (names.includes(name) ? null : value));
    }
  }

  dropDoubtful() {
    if (!this.hasDoubtful) return;
    this.data.entries = this.data.entries.filter(({ key }) => key !== null);
    this.data.complete = false;
  }

  /** Take in the rows on a screen. A row lacks the variables that the screen cuts off. */
  show(rows, scrolls) {
    // Where nothing is cut off, what a row lacks has gone.
    const gone = Object.entries(this.blank).filter(([x]) => this.predicate.variables[x].read);
    const shown = scrolls ? rows : rows.map((row) => ({ ...Object.fromEntries(gone), ...row }));
    if (!this.data.outdated && this.holdsRun(shown, scrolls)) return;
    const keys = shown.map((row) => this.keyOf(row));
    const keeps = scrolls && !this.data.outdated && !this.predicate.key.includes(POSITION);
    const beyond = this.data.entries
      .filter(({ key }) => keeps && key !== null && !keys.includes(key))
      .map(({ row }) => ({ ...row, [POSITION]: null }));
    this.replace([...beyond, ...shown], { numbered: !scrolls });
  }

  holdsRun(shown, scrolls) {
    const known = this.rows;
    if (known.length !== shown.length && !(scrolls && shown.length)) return false;
    const startsAt = (_, start) => shown.every((row, at) => agrees(known[start + at], row));
    return Array.from({ length: known.length - shown.length + 1 }).some(startsAt);
  }

  /** What is known of the instance that these values pick out. */
  lookup(target) {
    const key = this.keyOf(target);
    if (key !== null && !this.hasDoubtful) return this.entry(key)?.row ?? this.blank;
    const clues = Object.entries(target).filter(
      ([name, value]) => value !== null && (key === null || this.predicate.key.includes(name)),
    );
    const fits = (row) => clues.length && agrees(row, Object.fromEntries(clues));
    return this.agreed(this.rows.filter(fits));
  }
}
