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
const FRAME = "iframe, frame, embed, object";
const SPOTS = [
  [0.5, 0.5],
  [0.15, 0.5],
  [0.85, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
];

// The gesture under way, between `aim` and `release`.
let gesture = null;

// The field that has been typed in, and neither left nor ended with Enter.
let edited = null;

addEventListener("input", (event) => (edited = event.composedPath()[0]), true);
addEventListener("focusout", () => (edited = null), true);
addEventListener("keyup", (event) => (edited = event.key === "Enter" ? null : edited), true);

const editedField = () => (edited?.matches(":focus") && isField(edited) ? edited : null);

// Many a page takes in a field's value only as the field is left, which would be during the tap.
async function endEdit() {
  const field = editedField();
  if (!field) return false;
  const holdsText = () => field.isConnected && (field.value ?? field.innerText).trim() !== "";
  const held = holdsText();
  field.blur();
  await null; // a framework may render in a microtask
  field.focus({ preventScroll: true });
  edited = null;
  return held && !holdsText();
}

// A gesture may be made on condition that some elements, or the whole page, are as they were read.
function check(handle) {
  if (handle.whole) requireUnchanged(handle.token, handle.pinned);
}

// In a frame that the gesture does not touch, no event would have the pins looked at.
function checkPins(handle) {
  check(handle);
  if (!pinsHold(handle)) throw unpinned();
}

const pinsHold = ({ pinned, whole }) => whole || pinned.every(standsAsRead);
const unpinned = () =>
  new Refusal("stale", "rests on a value that changed just before the gesture");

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
    .filter(({ path }) => reaches(path, element) && !path[0].matches(FRAME));
  // Tapping a row must not press the Delete button in its middle.
  const onOwnGround = ({ path }) =>
    !path.slice(0, Math.max(0, path.indexOf(element))).some((each) => isControl(each));
  return spots.find(onOwnGround) ?? spots[0];
}

function reach(handle) {
  check(handle);
  fence(handle);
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

// The page can change between aiming and pressing. The first event tells: if it is off target, or a
// pinned value has moved, the page hears nothing of the gesture. Later strays are dropped one by one.
function screen(event) {
  if (!gesture || !event.isTrusted) return;
  const onTarget = reaches(event.composedPath(), gesture.element);
  gesture.pinned ??= pinsHold(gesture.handle);
  gesture.landed ??= onTarget && gesture.pinned;
  gesture.moved ??= watchPins(gesture.handle);
  const click = event.type === "click";
  if (!gesture.landed || (click && !onTarget)) {
    swallow(event);
  } else if (click && gesture.moved()) {
    hold(event, gesture.handle.action);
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

// In the coordinates of input events.
const visual = (x, y) => ({ x: x - visualViewport.offsetLeft, y: y - visualViewport.offsetTop });

// Where to press, and the size of the target.
function aim(handle) {
  const { element, spot } = reach(handle);
  gesture = { element, handle };
  const box = element.getBoundingClientRect();
  return {
    ...visual(spot.x, spot.y),
    width: Math.min(box.width, visualViewport.width),
    height: Math.min(box.height, visualViewport.height),
  };
}

// Where a spot in a frame is on the page that holds the frame.
async function aimThrough(handle, spot) {
  const frame = target(handle);
  const place = () => {
    const [left, top] = originOf(frame);
    return [left + spot.x, top + spot.y];
  };
  for (const block of ["center", "start", "end"]) {
    if (elementAt(...place()) === frame) break;
    frame.scrollIntoView({ block, inline: "center", behavior: "instant" });
  }
  if (elementAt(...place()) !== frame)
    throw new Refusal("covered", "is in a frame that is covered");
  // The browser routes input to another site's frame by what it has last drawn.
  await nextFrame();
  await nextFrame();
  gesture = { element: frame, handle };
  return { ...spot, ...visual(...place()) };
}

function originOf(frame) {
  const [box, style] = [frame.getBoundingClientRect(), getComputedStyle(frame)];
  return [
    box.left + frame.clientLeft + Number.parseFloat(style.paddingLeft),
    box.top + frame.clientTop + Number.parseFloat(style.paddingTop),
  ];
}

function release(mustHaveHeard) {
  const { pinned, landed = !mustHaveHeard } = gesture ?? { landed: true };
  gesture = null;
  if (pinned === false) throw unpinned();
  if (landed === false)
    throw new Refusal("covered", "moved or was covered just before the gesture");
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
  if (handle.ref === null) {
    check(handle);
    fence(handle);
    return requireShownFocus();
  }
  const { element } = reach(handle);
  element.focus();
  // Otherwise the key would go to whatever had the focus before.
  if (element.getRootNode().activeElement !== element)
    throw new Refusal("unsupported", "takes no keys");
  if (!pinsHold(handle)) throw unpinned();
  keyed = handle.action && { action: handle.action, moved: watchPins(handle) };
}

// What a key would do in a frame, or on a button that is not shown, cannot be told.
function requireShownFocus() {
  let active = document.activeElement ?? document.body;
  while (active.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  const shown = latest.seen.some(({ element }) => element === active);
  if (active !== document.body && (!shown || active.matches(FRAME)))
    throw new Refusal("unsupported", "the element that has the focus cannot be read; aim at one");
}

async function scroll(handle, direction) {
  const vertical = direction === "up" || direction === "down";
  const area = (element) => element.clientWidth * element.clientHeight;
  check(handle);
  const candidates =
    handle.ref === null
      ? latest.seen.map(({ element }) => element).sort((a, b) => area(b) - area(a))
      : lineage(target(handle));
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
function mask(handle, refs) {
  for (const element of masked) element.removeAttribute("data-vsac-mask");
  check(handle);
  masked = refs.map((ref) => target({ ...handle, ref }));
  for (const element of masked) element.setAttribute("data-vsac-mask", "");
}
