// Telling `vsac init --record` what a person does, each time with the page as it then is.

const HOLD_MILLISECONDS = 600;
const SWIPE_PIXELS = 60;

// What a draft may select by.
const draftSelectors = () => [
  ...new Set([...document.querySelectorAll("*")].map((each) => CSS.escape(each.localName))),
  ...classNames().flatMap((name) => (/^[A-Za-z][\w-]*$/.test(name) ? `.${name}` : [])),
];

function stepOn(element, gesture, text = "") {
  const { seen, page } = read(null, draftSelectors());
  const refs = lineage(element).map((each) => seen.findIndex((shown) => shown.element === each));
  return {
    gesture,
    text,
    nodes: page.nodes,
    ref: refs.find((ref) => ref >= 0),
    url: location.href,
  };
}

function hear(type, listener, source = window) {
  const heard = (event) => {
    const step = window.__vsacRecord && listener(event, event.composedPath()[0]);
    if (step) window.__vsacRecord(stringify(step));
  };
  source?.addEventListener(type, heard, true);
}

// The page is read as the press begins, since by its end the app may have moved on.
let press = null;

hear("pointerdown", (event, element) => {
  const control = element.closest("label")?.control;
  const target = control?.checkVisibility() && !isControl(element) ? control : element;
  press = event.isTrusted && !event.button ? { event, step: stepOn(target, "tap") } : null;
});

hear("pointerup", ({ clientX, clientY, timeStamp }) => {
  if (!press) return null;
  const { event, step } = press;
  const [across, down] = [clientX - event.clientX, clientY - event.clientY];
  press = null;
  if (Math.abs(across) > Math.max(SWIPE_PIXELS, Math.abs(down)))
    return { ...step, gesture: "swipe", text: across < 0 ? "left" : "right" };
  if (Math.abs(down) > SWIPE_PIXELS) return null;
  const held = event.pointerType === "touch" && timeStamp - event.timeStamp > HOLD_MILLISECONDS;
  return held ? { ...step, gesture: "long_press" } : step;
});

hear("input", (_, element) => {
  if (element.matches("select")) return stepOn(element, "select", textOf(element));
  return isField(element) && stepOn(element, "fill", textOf(element));
});

hear("keydown", ({ key, isTrusted, isComposing }, element) => {
  if (!isTrusted || isComposing || element.matches("textarea, select")) return null;
  if (!isField(element))
    return (key === "Enter" || key === " ") && isControl(element) && stepOn(element, "tap");
  if (key !== "Enter") return null;
  // Enter in a form presses its button.
  const button = [...(element.form?.elements ?? [])].find((each) => /submit/.test(each.type));
  return button?.checkVisibility() ? stepOn(button, "tap") : stepOn(element, "key", "enter");
});

hear(
  "navigate",
  ({ navigationType, userInitiated }) =>
    navigationType === "traverse" && userInitiated && stepOn(document.documentElement, "back"),
  window.navigation,
);
