// Making sure that a gesture reaches its target and nothing else.

const POINTER_EVENTS = [
  "pointerdown",
  "pointerup",
  "mousedown",
  "mouseup",
  "touchstart",
  "touchend",
  "click",
  "contextmenu",
];
const SPOTS = [
  [0.5, 0.5],
  [0.15, 0.5],
  [0.85, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
];

// The gesture under way, between `aim` and `release`.
let gesture = null;

function lineage(element) {
  const elements = [];
  for (let each = element; each; each = parentOf(each)) elements.push(each);
  return elements;
}

// A control is also reached through its label, which often lies over it.
const surfaces = (element) => [element, ...(element.labels ?? [])];
const reaches = (path, element) => surfaces(element).some((surface) => path.includes(surface));

function elementAt(x, y, root = document) {
  const found = root.elementFromPoint(x, y);
  const hasInside = found?.shadowRoot && found.shadowRoot !== root;
  return (hasInside && elementAt(x, y, found.shadowRoot)) || found;
}

function openSpot(element) {
  const spots = surfaces(element)
    .flatMap((surface) => [...surface.getClientRects()])
    .flatMap((box) => SPOTS.map(([x, y]) => [box.left + box.width * x, box.top + box.height * y]))
    .map(([x, y]) => ({ x, y, path: lineage(elementAt(x, y)) }))
    .filter(({ path }) => reaches(path, element) && !path[0].matches("iframe"));
  // Tapping a row must not press the Delete button in its middle.
  const onOwnGround = ({ path }) =>
    !path.slice(0, Math.max(0, path.indexOf(element))).some((each) => isControl(each));
  return spots.find(onOwnGround) ?? spots[0];
}

function reach(handle) {
  let element = target(handle);
  if (!isEnabled(element)) throw new Refusal("disabled", "is disabled");
  // A button's caption or icon often lets the pointer through to the button.
  if (getComputedStyle(element).pointerEvents === "none" && !element.matches(CONTROL)) {
    element = lineage(element).find((each) => each.matches(CONTROL)) ?? element;
  }
  let spot = openSpot(element);
  if (!spot) {
    element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    spot = openSpot(element);
  }
  if (!spot) throw new Refusal("covered", "is covered by another element");
  return { element, spot };
}

// The page can shift between aiming and pressing. The first event tells: if it is off target, the
// page hears nothing of the gesture. Later events that stray are dropped one by one.
function screen(event) {
  if (!gesture || !event.isTrusted) return;
  const onTarget = reaches(event.composedPath(), gesture.element);
  gesture.landed ??= onTarget;
  const click = event.type === "click";
  if (!gesture.landed || (click && !onTarget)) {
    event.stopImmediatePropagation();
    if (event.cancelable) event.preventDefault();
  } else if (event.type === "touchend" && event.cancelable) {
    // Or the browser might make a click of a long press.
    event.preventDefault();
  } else if (click) {
    // A label now passes the click on to its control.
    gesture = null;
  }
}
for (const type of POINTER_EVENTS)
  addEventListener(type, screen, { capture: true, passive: false });

// Where to press, and the target's box, in the coordinates of input events.
function aim(handle) {
  const { element, spot } = reach(handle);
  gesture = { element, landed: null };
  const { offsetLeft, offsetTop, width, height } = visualViewport;
  const box = element.getBoundingClientRect();
  const [x, y] = [spot.x - offsetLeft, spot.y - offsetTop];
  return { x, y, width: Math.min(box.width, width), height: Math.min(box.height, height) };
}

function release() {
  const missed = gesture?.landed === false;
  gesture = null;
  if (missed) throw new Refusal("covered", "moved or was covered just before the gesture");
}

// Checks that the element takes text, and says whether it takes line breaks.
function field(handle) {
  const { element } = reach(handle);
  if (!isField(element)) throw new Refusal("unsupported", "is not a text field");
  if (element.readOnly) throw new Refusal("disabled", "is read-only");
  return !element.matches("input");
}

function choose(handle, label) {
  const { element } = reach(handle);
  if (!element.matches("select")) throw new Refusal("unsupported", "is not a drop-down list");
  const options = [...element.options].filter((option) => !option.matches(":disabled"));
  const plain = (text) => text.normalize().replace(/\s+/g, " ").trim().toLowerCase();
  const matches = options.filter((option) => plain(option.label) === plain(label));
  if (matches.length !== 1) {
    const labels = options.map((option) => option.label).join(", ");
    throw new Refusal("unsupported", `has no single option "${label}" among: ${labels}`);
  }
  element.selectedIndex = matches[0].index;
  for (const type of ["input", "change"]) element.dispatchEvent(new Event(type, { bubbles: true }));
}

function focus(handle) {
  const { element } = reach(handle);
  element.focus();
  // Otherwise the key would go to whatever had the focus before.
  if (element.getRootNode().activeElement !== element)
    throw new Refusal("unsupported", "takes no keys");
}

async function scroll(handle, direction) {
  const vertical = direction === "up" || direction === "down";
  const area = (element) => element.clientWidth * element.clientHeight;
  const candidates = handle
    ? lineage(target(handle))
    : latest.seen.map(({ element }) => element).sort((a, b) => area(b) - area(a));
  const scroller = candidates.find((element) => canScroll(element, vertical));
  if (!scroller) return false;
  const position = () => Math.round(vertical ? scroller.scrollTop : scroller.scrollLeft);
  const before = position();
  // Less than a screenful, so that a list that recycles its rows shows each of them.
  const step = (vertical ? scroller.clientHeight : scroller.clientWidth) * 0.8;
  const sign = direction === "up" || direction === "left" ? -1 : 1;
  scroller.scrollBy({ [vertical ? "top" : "left"]: sign * step, behavior: "instant" });
  await nextFrame();
  return position() !== before;
}

let masked = [];

// Marks the elements for the screenshot to paint over, and unmarks the previous ones.
function mask(handles) {
  for (const element of masked) element.removeAttribute("data-vsac-mask");
  masked = handles.map(target);
  for (const element of masked) element.setAttribute("data-vsac-mask", "");
}
