// Carries a generator's requests to the flow's look-up loop, and the answers back.

/** The names in a selector, and the values of those that a flow cannot fill in from a script. */
export function shapeOf(selector) {
  const describe = ([name, value]) => {
    if (typeof value === "boolean") return `${name}=${value}`;
    if (name === "childOf") return `${name}(${shapeOf(value)})`;
    return name === "containsDescendants" ? `${name}(${shapeOf(value[0])})` : name;
  };
  return Object.entries(selector).map(describe).sort().join(" ");
}

export class LookupQueue {
  /** `clipboard` is Maestro's `maestro` object, which holds `copiedText`. */
  constructor(clipboard) {
    this.clipboard = clipboard;
    // The last answer that each question got on each screen, which is the best guess at the next.
    this.history = new Map();
    // The answers that hold until the screen is touched.
    this.answers = new Map();
    this.screen = "";
    this.isBusy = false;
  }

  /** Nothing that was learnt about the screen counts any longer. */
  refresh(screen = this.screen) {
    this.screen = screen;
    this.answers.clear();
  }

  start(task) {
    this.task = task;
    this.isBusy = true;
    this.request = null;
    this.userText = this.clipboard.copiedText ?? null;
  }

  /** Hand the task the answer to its last request. True if it has another. */
  next() {
    let step = this.task.next(this.request ? this.collect() : undefined);
    while (!step.done && this.answers.has(requestKey(step.value))) {
      step = this.task.next(this.answers.get(requestKey(step.value)));
    }
    this.request = step.value ?? null;
    this.isBusy = !step.done;
    if (this.isBusy) this.prepare();
    return this.isBusy;
  }

  prepare() {
    const { command, selector, likely } = this.request;
    const guess = this.history.get(this.screen + requestKey(this.request)) ?? likely;
    this.command = command === "exists" ? (guess ? "visible" : "notVisible") : command;
    this.selector = selector;
    this.shape = shapeOf(selector);
    this.carried = this.confirmed = false;
    // A copy that fails leaves the previous text in place.
    this.clipboard.copiedText = null;
  }

  /** Whether the loop's steps for this shape of selector should carry out the request. */
  wants(shape, commands) {
    const wanted = shape === this.shape && commands.includes(this.command);
    this.carried ||= wanted;
    return wanted;
  }

  runs(command) {
    return command === this.command;
  }

  /** The element was `visible`, or `notVisible`, as guessed. */
  confirm() {
    this.confirmed = true;
    return true;
  }

  collect() {
    if (!this.carried) throw new Error(`no step can look up ${this.shape}; build the flow again`);
    const key = requestKey(this.request);
    if (this.command === "copy") {
      this.answers.set(key, this.clipboard.copiedText ?? null);
    } else if (this.request.command === "exists") {
      this.answers.set(key, this.confirmed === (this.command === "visible"));
      this.history.set(this.screen + key, this.answers.get(key));
    } else {
      this.refresh();
    }
    return this.answers.get(key);
  }
}

function requestKey({ command, selector }) {
  return JSON.stringify([command, selector]);
}
