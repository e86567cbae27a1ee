// Knowing when the page has finished reacting.

const QUIET_MS = 30;
const LONGEST_DEBOUNCE_MS = 500;
const INPUTS = ["click", "input", "change", "keydown", "touchend"];

// Taken now, before the page can fake them.
const now = performance.now.bind(performance);
const later = setTimeout.bind(window);
const onFrame = requestAnimationFrame.bind(window);

let busyUntil = 0;
let lastInput = -Infinity;

const busyFor = (milliseconds) => (busyUntil = Math.max(busyUntil, now() + milliseconds));
const changes = new MutationObserver(() => busyFor(0));
const watch = (root) =>
  changes.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
const nextFrame = () => new Promise((resolve) => (onFrame(resolve), later(resolve, 250)));

watch(document);
addEventListener("scroll", () => busyFor(0), true);
for (const type of INPUTS) {
  addEventListener(type, () => (lastInput = now()), true);
}

// A short timer set in answer to input is a debounce, whose result is still to come. Any other
// timer is a clock or a poll, and waiting for those would never end.
window.setTimeout = new Proxy(setTimeout, {
  apply(original, self, args) {
    const delay = Number(args[1]) || 0;
    if (delay <= LONGEST_DEBOUNCE_MS && (INPUTS.includes(window.event?.type) || now() - lastInput < QUIET_MS)) {
      busyFor(delay);
    }
    return Reflect.apply(original, self, args);
  },
});

const isEnding = (animation) =>
  animation.playState === "running" && Number.isFinite(animation.effect?.getComputedTiming().endTime);

async function settle(timeoutMs) {
  const deadline = now() + timeoutMs;
  busyFor(0);
  for (;;) {
    await new Promise((resolve) => later(resolve, 10));
    if (document.readyState === "loading" || document.getAnimations().some(isEnding)) busyFor(0);
    if (now() >= busyUntil + QUIET_MS) return true;
    if (now() >= deadline) return false;
  }
}
