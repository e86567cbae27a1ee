// Why a text did not read, and the line of app.yaml that would read it.

import { clean, isCut } from "./text.js";

// A word, a number with its sign, or what follows a number.
const WORD = /[^ 0-9]*[0-9](?:[^ ]*[0-9])? ?|[^ ]+ ?/gu;

/** `reads(variable, text)` tells whether the text would read as such a variable. */
export function unreadable(variable, found, reads) {
  if (found[0]?.cause) return found[0].cause;
  const texts = found
    .slice(0, 4)
    .filter((raw) => raw !== null)
    .map((raw) => [...String(raw.shown ?? raw)].slice(0, 80).join(""));
  const shown = texts.map((text) => JSON.stringify(text));
  if (variable.secret || !shown.length) return "unreadable";
  if (new Set(shown).size > 1) return `several elements match, and show ${shown.join(", ")}`;
  if (isCut(texts[0])) return `${shown[0]} is cut short`;
  const line = typeof found[0] === "string" ? advice(variable, clean(texts[0]), reads) : "";
  return `${shown[0]} does not read as ${variable.type}${line && `; in app.yaml, try ${line}`}`;
}

function advice(variable, text, reads) {
  const words = text.match(WORD);
  if (!words || words.length > 12) return "";
  if (variable.type === "time" && reads({ ...variable, clock24: true }, text)) return "clock: 24";
  const span = (from, to) => words.slice(from, to).join("");
  for (let count = words.length - 1; count > 0; count--) {
    const fits = (at) => at + count <= words.length && reads(variable, span(at, at + count));
    const [at, another] = [...words.keys()].filter(fits);
    if (at === undefined) continue;
    const after = (span(at, at + count).endsWith(" ") ? " " : "") + span(at + count);
    if (another || /[0-9]/.test(span(0, at) + after))
      return "a pattern that picks one of its values";
    if (variable.type === "number" && !at) return `unit: ${JSON.stringify(clean(after))}`;
    const [start, end] = [span(0, at), after].map((x) => x.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
    return `pattern: ${JSON.stringify(`^${start}(.+)${end}$`)} in its read`;
  }
  const quoted = JSON.stringify(text);
  if (variable.type === "boolean") return `words: {false: ${quoted}}`;
  if (variable.type === "enum") return `adding ${quoted} to values`;
  if (variable.type === "number" && /^[A-Za-z ]+$/.test(text)) return `words: {0: ${quoted}}`;
  return /[0-9]/.test(text) ? "another locale or currency" : "";
}
