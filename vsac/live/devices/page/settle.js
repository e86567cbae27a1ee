// Knowing when the page has finished reacting.

// Stillness is counted in ticks, not by the clock, which also runs while the page gets no CPU.
const TICK_MS = 10;
const QUIET_TICKS = 3;
const LONGEST_DEBOUNCE_MS = 500;
const INPUTS = ["click", "input", "change", "keydown", "touchend"];

// Taken now, before the page can fake them.
const now = performance.now.bind(performance);
const later = setTimeout.bind(window);
const onFrame = requestAnimationFrame.bind(window);

let quietTicks = 0;
let debounces = 0;
let answeringInput = false;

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

watch(document);
addEventListener("scroll", stir, true);
for (const type of INPUTS) {
  const listener = () => {
    answeringInput = true;
    later(() => (answeringInput = false), TICK_MS);
  };
  addEventListener(type, listener, true);
}

// A short timer set in answer to input is a debounce, whose result is still to come. Any other
// timer is a clock or a poll, and waiting for those would never end.
window.setTimeout = new Proxy(setTimeout, {
  apply(original, self, args) {
    const delay = Number(args[1]) || 0;
    if (answeringInput && delay <= LONGEST_DEBOUNCE_MS) {
      debounces++;
      later(() => debounces--, delay);
    }
    return Reflect.apply(original, self, args);
  },
});

const isEnding = (animation) =>
  animation.playState === "running" &&
  Number.isFinite(animation.effect?.getComputedTiming().endTime);

async function settle(timeoutMs) {
  const deadline = now() + timeoutMs;
  for (stir(); quietTicks < QUIET_TICKS; ) {
    if (now() >= deadline) return false;
    quietTicks++;
    await new Promise((resolve) => later(resolve, TICK_MS));
    if (debounces || document.readyState === "loading" || document.getAnimations().some(isEnding))
      stir();
  }
  return true;
}
