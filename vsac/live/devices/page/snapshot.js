// Reading the page. The files in this folder share one scope, which the page cannot see.

const CHECKABLE = "input[type=checkbox], input[type=radio]";
const BUTTON_INPUT = "input:is([type=button], [type=submit], [type=reset], [type=image])";
const FIELD = `textarea, input:not(${CHECKABLE}, ${BUTTON_INPUT}, [type=file])`;
const ROLES = ["button", "link", "tab", "checkbox", "radio", "switch", "option", "menuitem"];
const CONTROL = `a[href], button, input, select, textarea, summary, [onclick], ${ROLES.map((role) => `[role=${role}]`)}`;
// Enter in one of these presses the first submit button of its form.
const SUBMITTING = `select, input:not(${BUTTON_INPUT})`;
// Maestro's order, so that one selector means the same under both runners.
const ID_ATTRIBUTES = ["id", "aria-label", "name", "title", "for", "data-testid"];
const TEST_IDS = ["flt-semantics-identifier", "data-test", "data-test-id", "data-cy", "data-qa"];
// A label's `for` is another element's id, and names the label only for want of any other.
const OTHER_IDS = [...ID_ATTRIBUTES.filter((name) => name !== "for"), ...TEST_IDS];
const LOADING = `[aria-busy=true], progress:not([value]), [role=progressbar]:not([aria-valuenow])`;

// The elements of the latest snapshot, children first, each with its node. A `ref` indexes these.
let latest = { token: null, seen: [] };
// The refs and new texts of those whose digits have changed since, to be told with the next answer.
const ticked = [];

const parentOf = (element) =>
  element.assignedSlot ?? element.parentElement ?? element.getRootNode().host;
function lineage(element) {
  const elements = [];
  for (let each = element; each; each = parentOf(each)) elements.push(each);
  return elements;
}
const attribute = (element, names) =>
  names.map((name) => element.getAttribute(name)).find(Boolean) ?? "";
const isEnabled = (element) => !element.closest("[aria-disabled=true], :disabled:not(fieldset)");
const isField = (element) =>
  element.matches(FIELD) ||
  (element.isContentEditable === true && !parentOf(element)?.isContentEditable);

function childNodesOf(element) {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length ? assigned : [...(element.shadowRoot ?? element).childNodes];
}

function textOf(element) {
  if (element.matches("select"))
    return [...element.selectedOptions].map((each) => each.label).join(", ");
  if (element.matches(`${FIELD}, ${BUTTON_INPUT}`)) return element.value;
  if (isField(element)) return element.innerText;
  // A mere wrapper has no text, or a selector would match it as well as its content.
  if (!hasOwnText(element)) return "";
  return runOfText(element)
    .replace(/[ \t\r\n]+/g, " ")
    .trim();
}

// What `text` selectors match. Inline children are part of it, as in "<b>Not</b> available".
function runOfText(element) {
  const part = (node) => {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element)) return "";
    const style = getComputedStyle(node);
    const shown =
      style.visibility === "visible" && !isConcealed(node, style, node.getBoundingClientRect());
    if (
      !shown ||
      !/^inline|contents/.test(style.display) ||
      node.matches("br, input, select, textarea")
    )
      return " ";
    // Set apart, so that "$1<sup>99</sup>" is unreadable and not 199.
    return style.display === "inline" && style.verticalAlign === "baseline"
      ? runOfText(node)
      : ` ${runOfText(node)} `;
  };
  return childNodesOf(element).map(part).join("");
}

function checkedState(element) {
  if (element.matches(CHECKABLE)) return element.indeterminate ? null : element.checked;
  const state = attribute(element, ["aria-checked", "aria-pressed"]);
  return ["true", "false"].includes(state) ? state === "true" : null;
}

function isControl(element, style = getComputedStyle(element)) {
  if (element.matches(CONTROL)) return true;
  const parent = parentOf(element);
  return style.cursor === "pointer" && (!parent || getComputedStyle(parent).cursor !== "pointer");
}

function canScroll(element, vertical, style = getComputedStyle(element)) {
  const hidden = vertical
    ? element.scrollHeight - element.clientHeight
    : element.scrollWidth - element.clientWidth;
  const overflow = vertical ? style.overflowY : style.overflowX;
  return hidden > 1 && (element === document.scrollingElement || /auto|scroll/.test(overflow));
}

// A "Paid" banner that waits faded out, collapsed or off stage must not count as shown.
function isConcealed(element, style, box) {
  if (style.display === "contents" || element === document.documentElement) return false;
  if (!element.checkVisibility()) return true;
  // A styled switch hides its real input in just these ways.
  if (element.matches(CHECKABLE)) return false;
  if (style.opacity === "0") return true;
  const clips = style.overflow !== "visible" && element !== document.body;
  if (Math.min(box.width, box.height) <= 1) return clips || /^matrix\(0, 0,/.test(style.transform);
  const before = box.right <= 0 || box.bottom <= 0;
  if (style.position === "fixed") return before || box.left >= innerWidth || box.top >= innerHeight;
  const parked = element.offsetLeft + box.width <= 0 || element.offsetTop + box.height <= 0;
  return style.position === "absolute" && before && parked;
}

// All that an element says, without where it is.
function faceOf(element, selectors, contents = new Map()) {
  const [field, text] = [isField(element), textOf(element)];
  const id = attribute(element, [...ID_ATTRIBUTES, ...TEST_IDS]);
  // The schema asks for an attribute's value by the selector "[name]".
  const names = selectors.flatMap((selector) => /^\[([-\w]+)\]$/.exec(selector)?.[1] ?? []);
  const held = names.filter((name) => element.hasAttribute(name));
  return {
    id,
    ids: OTHER_IDS.map((name) => element.getAttribute(name)).filter((each) => each && each !== id),
    text,
    ...readingOf(element, text, contents),
    desc: attribute(element, ["aria-label", "alt", "title"]),
    hint: attribute(element, ["placeholder", "aria-placeholder"]),
    kind:
      element.getAttribute("role") ||
      (element.matches("input") && !field ? element.type : element.localName),
    editable: field,
    password: element.matches("input[type=password]"),
    checked: checkedState(element),
    selected: element.matches("[aria-selected=true], [aria-current]:not([aria-current=false])"),
    enabled: isEnabled(element),
    busy: element.matches(LOADING),
    attributes: Object.fromEntries(held.map((name) => [name, element.getAttribute(name)])),
    css: selectors.filter((selector) => element.matches(selector)),
  };
}

// Records the element. Gives its ref or, if it is not shown itself, its shown descendants' refs.
function describe(element, reading) {
  const style = getComputedStyle(element);
  const box = element.getBoundingClientRect();
  if (isConcealed(element, style, box)) {
    if (style.opacity === "0") reading.transparent.push(element);
    return [];
  }
  if (element.shadowRoot) watch(element.shadowRoot);
  const inner = isField(element) || element.matches("select") ? [] : childNodesOf(element);
  const children = inner.flatMap((child) =>
    child instanceof Element ? describe(child, reading) : [],
  );
  if (style.visibility !== "visible" && element !== document.documentElement) {
    reading.hollow.push(...children.map((ref) => [ref, element]));
    return children;
  }
  const node = faceOf(element, reading.selectors, reading.contents);
  node.focused = element.matches(":focus");
  node.clickable = isControl(element, style);
  node.scrollable = canScroll(element, true, style) || canScroll(element, false, style);
  node.bounds = [box.left, box.top, box.right, box.bottom].map(Math.round);
  node.children = children;
  return [reading.seen.push({ element, node, style, box }) - 1];
}

// Where a gesture on a shown element goes on to: each end is a ref, or the faces of what is not shown.
function linksOf({ seen, transparent, hollow, selectors }) {
  const refs = new Map(seen.map(({ element }, ref) => [element, ref]));
  const faces = (elements) => elements.map((each) => faceOf(each, selectors));
  const whole = (element) => [element, ...element.querySelectorAll("*")];
  const unseenAround = (element) => lineage(element).filter((each) => !refs.has(each));
  const end = (element) =>
    refs.get(element) ?? faces([...unseenAround(parentOf(element)), ...whole(element)]);
  const submitters = new Map();
  const submitterOf = (form) => {
    if (!submitters.has(form)) {
      const buttons = [...form.getRootNode().querySelectorAll("button, input")];
      submitters.set(
        form,
        buttons.find((each) => each.form === form && /submit|image/.test(each.type)),
      );
    }
    return submitters.get(form);
  };
  // What shows of an invisible button is a label to it.
  const links = hollow.map(([ref, element]) => ["label", ref, faces([element])]);
  for (const [element, ref] of refs) {
    if (element instanceof HTMLLabelElement && element.control) {
      links.push(["label", ref, end(element.control)]);
    } else if (element.form && element.matches(SUBMITTING) && submitterOf(element.form)) {
      links.push(["enter", ref, end(submitterOf(element.form))]);
    }
  }
  for (const element of transparent) {
    const solid = whole(element).filter(takesPointer);
    const holder = lineage(element).find((each) => refs.has(each));
    if (solid.length) links.push(["transparent", refs.get(holder), faces(solid)]);
  }
  return links;
}

const takesPointer = (element) =>
  element.checkVisibility({ visibilityProperty: true }) &&
  getComputedStyle(element).pointerEvents !== "none";

function read(token, selectors) {
  const reading = { token, selectors, seen: [], transparent: [], hollow: [], contents: new Map() };
  describe(document.documentElement, reading);
  markLayers(reading.seen);
  reading.page = { nodes: reading.seen.map(({ node }) => node), links: linksOf(reading) };
  return reading;
}

async function snapshot(token, selectors) {
  // Half a page would pass for a short list.
  await parsed;
  for (const selector of selectors) {
    try {
      document.documentElement.matches(selector);
    } catch {
      throw new Refusal("selector", selector);
    }
  }
  latest = read(token, selectors);
  return latest.page;
}

// The page is read in full: no observer hears of a field's value, or of a style sheet's effect.
function requireUnchanged(token, pinned) {
  const again = token === latest.token && read(token, latest.selectors);
  const alike = (node, ref) => {
    const { text = "", value = "" } = latest.page.nodes[ref] ?? {};
    if ((node.text === text && node.value === value) || pinned.includes(ref)) return node;
    if (text && node.text !== text) ticked.push([ref, node.text]);
    const same =
      withoutDigits(`${node.text}\0${node.value}`) === withoutDigits(`${text}\0${value}`);
    return same ? { ...node, text, value } : node;
  };
  const page = again && { ...again.page, nodes: again.page.nodes.map(alike) };
  if (!again || stringify(page) !== stringify(latest.page))
    throw new Refusal("stale", "is on a page that has changed");
  latest = again;
}

const withoutDigits = (text) => text.replace(/[0-9]/g, "0");

function standsAsRead(ref) {
  const { element, node } = latest.seen[ref];
  return (
    element.isConnected &&
    !isConcealed(element, getComputedStyle(element), element.getBoundingClientRect()) &&
    Object.entries(faceOf(element, latest.selectors)).every(
      ([key, is]) => key === "css" || stringify(is) === stringify(node[key]),
    )
  );
}

// The element behind a node, provided that it is still what the snapshot showed.
function target({ token, ref }) {
  const { element, node } = (token === latest.token && latest.seen[ref]) || {};
  if (!element?.isConnected) throw new Refusal("stale", "is no longer on the page");
  if (!isField(element) && !element.matches("select") && textOf(element) !== node.text) {
    throw new Refusal("stale", "has changed since the snapshot");
  }
  return element;
}
