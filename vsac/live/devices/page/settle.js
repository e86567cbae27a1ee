// Knowing when the page has finished reacting.
//
// Each timer and request is a piece of work, with the work or input that caused it. All work is
// pending until it shows itself to be a clock or a poll, by being among its own causes.

// Stillness is counted in ticks, not by the clock, which also runs while the page gets no CPU.
const TICK_MS = 10;
const QUIET_TICKS = 3;
// What `settle` waits for. Longer work matters only to a verdict, and `pendingWork` tells of it.
const PROMPT_MS = { timer: 500, animation: 1000, request: 2000 };
// Work must have come round this often, and for this long, to be taken for a loop.
const LOOP = { timer: { rounds: 1, ms: 900 }, request: { rounds: 2, ms: 5000 } };
const REPLY_MS = 2000;
const INPUTS = ["pointerdown", "click", "input", "change", "keydown", "touchend", "focusout"];
const BACKGROUND = Object.freeze({ sign: "" });

// Taken now, before the page can fake them.
const now = performance.now.bind(performance);
const later = setTimeout.bind(window);
const onFrame = requestAnimationFrame.bind(window);
const [everyElement, ...shapes] = "* circle ellipse line path polygon polyline rect"
  .split(" ")
  .map((tag) => document.getElementsByTagName(tag));
// The points of a live chart are no rows.
const countElements = () => shapes.reduce((rest, each) => rest - each.length, everyElement.length);

// A timer that is longer is a time-out, and a request that no gesture made is by then a stream.
let horizonMs = 5000;
let quietTicks = 0;
const openWork = new Set();
const workOfTarget = new WeakMap();
// The work whose callback is running. Where none is, the latest cause gets the blame.
let runningWork = null;
let latestCause = { gestureAt: null };
let latestGestureAt = 0;
let latestActivityAt = 0;

const stir = () => (quietTicks = 0);
const changes = new MutationObserver(stir);
const watch = (root) =>
  changes.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
const nextFrame = () =>
  new Promise((resolve) => {
    onFrame(resolve);
    later(resolve, 250); // a hidden window draws no frames
  });
const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("readystatechange", resolve);
  else resolve();
});

function beginWork(kind, sign, delay = 0) {
  const cause = runningWork ?? workOfTarget.get(window.event?.target) ?? latestCause;
  if (cause === BACKGROUND || isLoop(kind, sign, cause)) return BACKGROUND;
  const work = { kind, sign, delay, cause, began: now(), gestureAt: cause.gestureAt };
  openWork.add(work);
  return work;
}

function isLoop(kind, sign, cause) {
  const rounds = [];
  for (let each = cause; each; each = each.cause) if (each.sign === sign) rounds.push(each);
  if (rounds.length < LOOP[kind].rounds) return false;
  // A loop that adds to the page may be drawing a list, a row at a time.
  const draws = countElements() > rounds[0].elementsAtEnd;
  return now() - rounds.at(-1).began > (draws ? 2 * horizonMs : LOOP[kind].ms);
}

function endWork(work) {
  if (work === BACKGROUND) return;
  work.elementsAtEnd = countElements();
  latestCause = work;
  latestActivityAt = now();
  // A framework may draw the result in a later task.
  later(() => later(() => openWork.delete(work), TICK_MS), TICK_MS);
}

// Ends the work, and makes it the cause of what this task and its promises go on to do.
async function resumeWork(work) {
  endWork(work);
  runningWork = work;
  for (let hop = 0; hop < 16; hop++) await null;
  if (runningWork === work) runningWork = null;
}

function noteInput(event) {
  if (runningWork === BACKGROUND) return;
  if (event.type !== "scroll") latestGestureAt = now();
  const input = { kind: "timer", delay: 0, gestureAt: now() };
  openWork.add(input);
  endWork(input);
  stir();
}

watch(document);
for (const type of [...INPUTS, "scroll"]) addEventListener(type, noteInput, true);

function intercept(owner, name, handler) {
  owner[name] = new Proxy(owner[name], {
    apply: (original, self, args) =>
      handler((...given) => Reflect.apply(original, self, given), args, self),
  });
}

function trackTimers(start, stop, timers, repeats = false) {
  intercept(window, start, (original, [callback, ...rest]) => {
    if (typeof callback !== "function") return original(callback, ...rest);
    const delay = Number(rest[0]) || 0;
    // Every `await sleep(…)` has the same callback, and differs only in where it stands.
    const source = Function.prototype.toString.call(callback);
    const sign = `${delay} ${source.includes("[native code]") ? new Error().stack : source}`;
    const id = original(
      function (...args) {
        const work = timers.get(id) ?? BACKGROUND;
        resumeWork(work);
        try {
          return callback.apply(this, args);
        } finally {
          if (timers.delete(id) && repeats) timers.set(id, beginWork("timer", sign, delay));
        }
      },
      ...rest,
    );
    const isPoll = repeats && delay > 1000 && latestCause.gestureAt === null;
    timers.set(id, isPoll ? BACKGROUND : beginWork("timer", sign, delay));
    return id;
  });
  intercept(window, stop, (original, [id]) => {
    openWork.delete(timers.get(id));
    timers.delete(id);
    return original(id);
  });
}

const timersById = new Map();
trackTimers("setTimeout", "clearTimeout", timersById);
trackTimers("setInterval", "clearInterval", timersById, true);
trackTimers("requestAnimationFrame", "cancelAnimationFrame", new Map());
trackTimers("requestIdleCallback", "cancelIdleCallback", new Map());

const withoutQuery = (url) => String(url?.url ?? url).split("?")[0];

function trackPromise(sign, promise) {
  const work = beginWork("request", sign);
  return promise.finally(() => void resumeWork(work));
}

intercept(window, "fetch", (original, args) =>
  trackPromise(withoutQuery(args[0]), original(...args)),
);
for (const name of ["json", "text", "blob", "arrayBuffer"])
  intercept(Response.prototype, name, (original, args, response) =>
    trackPromise(`body ${withoutQuery(response)}`, original(...args)),
  );

const urlOfRequest = new WeakMap();
intercept(XMLHttpRequest.prototype, "open", (original, args, request) => {
  urlOfRequest.set(request, withoutQuery(args[1]));
  return original(...args);
});
intercept(XMLHttpRequest.prototype, "send", (original, args, request) => {
  original(...args);
  // A synchronous one is over by now.
  if (request.readyState !== XMLHttpRequest.OPENED) return;
  const work = beginWork("request", urlOfRequest.get(request));
  workOfTarget.set(request, work);
  request.addEventListener("loadend", () => endWork(work), { once: true });
});

// A message may or may not have a reply.
function trackMessage(original, args, peer) {
  original(...args);
  const work = beginWork("request", peer.url ?? "worker");
  peer.addEventListener("message", () => endWork(work), { once: true });
  later(() => openWork.delete(work), REPLY_MS);
}
intercept(WebSocket.prototype, "send", trackMessage);
intercept(Worker.prototype, "postMessage", trackMessage);

function isAwaited({ kind, delay, began, gestureAt }) {
  if (kind === "timer") return delay <= horizonMs;
  if (gestureAt === null) return now() - began < horizonMs;
  // Logging in may open a long poll. One gesture makes several events, close together.
  return latestGestureAt - gestureAt < 500 || now() - began < 2 * horizonMs;
}

function endsWithin(ms, animation) {
  const { endTime } = animation.effect?.getComputedTiming() ?? {};
  return animation.playState === "running" && endTime - animation.currentTime <= ms;
}

// What may yet change the page. It is `firm` if the page itself is waiting for an answer.
function pendingWork() {
  const awaited = [...openWork].filter(isAwaited);
  if (document.readyState === "loading") return { cause: "it is still loading", firm: true };
  if (awaited.some(({ kind }) => kind === "request"))
    return { cause: "a request has not been answered", firm: true };
  if (awaited.length) return { cause: "a timer has not run out", firm: false };
  const answers = (each) => each.startTime < latestActivityAt + 100 && endsWithin(horizonMs, each);
  return document.getAnimations().some(answers)
    ? { cause: "an animation has not ended", firm: false }
    : null;
}

const isPrompt = ({ kind, delay, began }) =>
  (kind === "timer" ? delay : now() - began) <= PROMPT_MS[kind];

async function settle(timeoutMs) {
  const deadline = now() + timeoutMs;
  // An app that is given longer to settle is given longer for its work.
  horizonMs = Math.max(horizonMs, timeoutMs);
  for (stir(); quietTicks < QUIET_TICKS; ) {
    if (now() >= deadline) return false;
    quietTicks++;
    await new Promise((resolve) => later(resolve, TICK_MS));
    if (
      document.readyState === "loading" ||
      [...openWork].some((work) => isPrompt(work) && !("elementsAtEnd" in work)) ||
      document.getAnimations().some((each) => endsWithin(PROMPT_MS.animation, each))
    )
      stir();
  }
  return true;
}
