// What has happened in a run, as plain JSON. What was observed is not kept, nor any secret.

import { showDate } from "./dates.js";
import { mapValues } from "./table.js";

/** What a run is about: its rules, and the parameters that decide its verdicts. */
function taskOf({ spec, state }) {
  const rules = spec.rules.filter(({ kind }) => kind !== "never");
  const task = { version: 1, rules: rules.map((x) => `${x.name}: ${x.meaning}`) };
  for (const [name, { isSaved }] of Object.entries(spec.parameters)) {
    if (isSaved) task[`the parameter ${name}`] = state.data.given[name].key;
  }
  return task;
}

export function saveProgress(monitor) {
  const { today, counts, memory, taken } = monitor.state.data;
  const open = (value, slot) =>
    monitor.state.variable(slot.slice(slot.indexOf(".") + 1)).secret ? null : value;
  const kept = { counts, memory: mapValues(memory, open), taken: mapValues(taken, open) };
  return JSON.stringify({ ...taskOf(monitor), today: showDate(today), ...kept });
}

export function restoreProgress(monitor, saved) {
  const refuse = (cause) => {
    throw new Error(`cannot resume from this state: ${cause}`);
  };
  for (const [name, mark] of Object.entries(taskOf(monitor))) {
    if (JSON.stringify(saved[name]) !== JSON.stringify(mark)) refuse(`it differs in ${name}`);
  }
  const { data } = monitor.state;
  const restored = (part, isSound) =>
    mapValues(data[part], (_, name) =>
      isSound(saved[part]?.[name]) ? saved[part][name] : refuse(`it lacks ${name}`),
    );
  data.counts = restored("counts", (count) => Number.isInteger(count) && count >= 0);
  data.memory = restored("memory", (value) => value !== undefined);
  data.taken = restored("taken", Array.isArray);
}
