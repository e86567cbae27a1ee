// `output.vsac` in a flow that a team wrote, and that may make its own data as it goes.

import { mapValues } from "../table.js";
import { Flow } from "./flow.js";

export class WovenFlow extends Flow {
  /** `makers` has, for some parameters, a function that gives the parts of its text. */
  constructor(spec, view, env, maestro, makers) {
    super(spec, view, env, maestro);
    this.makers = makers;
  }

  /** The monitor starts as soon as each parameter has a value, and they are fixed from then on. */
  isStarted() {
    if (this.monitor) return true;
    const made = mapValues(this.makers, madeText);
    const missing = Object.keys(made).filter((name) => !made[name]);
    this.failure = missing.length ? `The flow has made no value yet for ${missing}.` : null;
    if (missing.length) return false;
    this.start(mapValues(this.spec.parameters, (_, x) => made[x] ?? this.env[`GIVEN_${x}`]));
    return true;
  }

  /** Reading uses the clipboard, and so may the flow. */
  saveClipboard() {
    this.ownText = this.copied();
    return true;
  }

  /** A gesture has turned out to be one of the actions that it may be. */
  hit() {
    this.isHit = true;
    return true;
  }

  wasHit() {
    const { isHit } = this;
    this.isHit = false;
    return isHit === true;
  }
}

function madeText(maker) {
  try {
    const parts = maker();
    return parts.some((part) => part === undefined || part === null) ? "" : parts.join("");
  } catch {
    return "";
  }
}
