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
const refOf = (wanted) => latest.seen.findIndex(({ element }) => element === wanted);

// What is in a closed shadow root could be neither read nor recognised as a trigger.
Element.prototype.attachShadow = new Proxy(Element.prototype.attachShadow, {
  apply: (attach, host, [options]) => attach.call(host, { ...options, mode: "open" }),
});

const commands = {
  snapshot: async (...args) => ({ ...(await snapshot(...args)), edited: refOf(editedField()) }),
  placeOf: (frame) => [refOf(frame), !frame.contentDocument, ...originOf(frame).map(Math.round)],
  classNames,
  settle,
  check,
  checkPins,
  endEdit,
  aim,
  aimThrough,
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
    const value = (await commands[name](...args)) ?? null;
    return stringify({ value, ticked, held: held.splice(0), pending: pendingWork() });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return stringify({ refused: error.reason, message: error.message });
  }
}

Object.defineProperty(window, "__vsac", { value: Object.freeze({ call, target }) });
