// The one entry point that the Chromium device calls.

class Refusal extends Error {
  constructor(reason, message) {
    super(message);
    this.reason = reason;
  }
}

const stringify = JSON.stringify;
const classNames = () => [
  ...new Set([...document.querySelectorAll("[class]")].flatMap((each) => [...each.classList])),
];
const commands = {
  snapshot,
  classNames,
  settle,
  check,
  aim,
  release,
  field,
  choose,
  focus,
  scroll,
  mask,
};

// Answers are JSON text, which crosses to Python far faster than a tree of objects.
async function call(name, args) {
  ticked.length = 0;
  try {
    return stringify({ value: (await commands[name](...args)) ?? null, ticked });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return stringify({ refused: error.reason, message: error.message });
  }
}

Object.defineProperty(window, "__vsac", { value: Object.freeze({ call, target }) });
