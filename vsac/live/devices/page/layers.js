// Which of the elements that the page draws are not in front.

const MODAL = ":modal, [aria-modal=true]";

const isRelated = (one, other) => one.lineage.has(other.element) || other.lineage.has(one.element);
const encloses = (outer, inner) =>
  outer.left <= inner.left + 1 &&
  outer.top <= inner.top + 1 &&
  outer.right >= inner.right - 1 &&
  outer.bottom >= inner.bottom - 1;
const alphaOf = (colour) => Number(/(?:^rgba\(.*,|\/) ([\d.]+)\)$/.exec(colour)?.[1] ?? 1);

// The area in which the element's content can be seen or scrolled to, given that of its parent's.
function clipInside(element, style, box, outer) {
  const root = element === document.documentElement || element === document.body;
  const clip = { ...outer };
  for (const [overflow, start, end] of [
    [style.overflowX, "left", "right"],
    [style.overflowY, "top", "bottom"],
  ]) {
    if (root) {
      // A page stops scrolling down while a dialog is open, so only its sides count.
      if (end === "right" && /hidden|clip/.test(overflow)) clip.right = innerWidth;
    } else if (/hidden|clip/.test(overflow) && !/^(inline|contents)$/.test(style.display)) {
      [clip[start], clip[end]] = [Math.max(clip[start], box[start]), Math.min(clip[end], box[end])];
    } else if (/auto|scroll/.test(overflow) && !isOutside(box, outer)) {
      [clip[start], clip[end]] = [-Infinity, Infinity];
    }
  }
  return clip;
}

const isOutside = (box, clip) =>
  box.width * box.height > 0 &&
  (Math.min(box.right, clip.right) - Math.max(box.left, clip.left) < Math.min(2, box.width) / 2 ||
    Math.min(box.bottom, clip.bottom) - Math.max(box.top, clip.top) < Math.min(2, box.height) / 2);

// What an element hides: "page" for a modal dialog or its backdrop, "box" for what lies under it.
function reachOf({ element, style, box }) {
  if (element.matches(MODAL)) return "page";
  if (style.position !== "fixed" && style.position !== "absolute") return "";
  const blurs = style.backdropFilter === "none" ? 0 : 1;
  const paint = Math.max(alphaOf(style.backgroundColor), blurs) * Number(style.opacity);
  const large = box.width * box.height >= 0.8 * innerWidth * innerHeight;
  if (large && paint >= 0.1) return style.position === "fixed" ? "page" : "box";
  // What a fixed bar covers can be scrolled out from under it.
  const bar = style.position === "fixed" && !element.matches("dialog, [role$=dialog]");
  return paint >= 0.5 && !bar ? "box" : "";
}

// How high an element is drawn, among all that its common ancestor with `other` holds.
function heightOf(shown, other) {
  const own = [...shown.lineage].filter((element) => !other.lineage.has(element)).reverse();
  if (own.some((element) => element.matches(":modal, :popover-open"))) return Infinity;
  let height = 0;
  for (const element of own) {
    const { zIndex, position, transform } = getComputedStyle(element);
    if (zIndex !== "auto") return Number(zIndex) || 0.5;
    if (/fixed|sticky/.test(position) || transform !== "none") return 0.5;
    if (position !== "static" || element.matches(MODAL)) height = 0.5;
  }
  return height;
}

// Sets `behind` and `clipped`. `seen` has children before their parents, else in document order.
function markLayers(seen) {
  const left = document.dir === "rtl" ? -Infinity : -scrollX;
  const page = { left, top: -scrollY, right: Infinity, bottom: Infinity };
  const clips = new Map();
  const all = seen.map((each) => ({ ...each, lineage: new Set(lineage(each.element)) }));
  for (const { element, node, style, box, lineage } of all.toReversed()) {
    const around = style.position === "absolute" ? element.offsetParent : parentOf(element);
    const clip = (style.position !== "fixed" && clips.get(around)) || page;
    clips.set(element, clipInside(element, style, box, clip));
    const inkless = node.text && !alphaOf(style.color) && style.backgroundClip !== "text";
    node.clipped = isOutside(box, clip) || Boolean(inkless && !node.editable);
    node.behind = node.clipped || [...lineage].some((each) => each.inert);
  }
  all.forEach((cover, place) => {
    const reach = !cover.node.clipped && reachOf(cover);
    for (const [at, each] of reach ? all.entries() : []) {
      if (each.node.behind || (reach === "box" && !encloses(cover.box, each.box))) continue;
      // A styled switch is drawn over its own input.
      if (isRelated(cover, each) || (reach === "box" && each.node.checked !== null)) continue;
      const [over, under] = [heightOf(cover, each), heightOf(each, cover)];
      each.node.behind = over > under || (over === under && place > at);
    }
  });
}
