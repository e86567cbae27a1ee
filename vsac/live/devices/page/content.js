// What a person reads in an element: all of its parts, with those drawn by CSS, less those struck out.

const RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const MAX_CONTENT = 2000;
const NO_CONTENT = { all: "", live: "" };

const tidyLines = (text) =>
  text
    .replace(/[ \t\r]+/g, " ")
    .replace(/ ?\n[ \n]*/g, "\n")
    .trim();
const oneLine = (text) => tidyLines(text).replaceAll("\n", " ");
const strikes = (style) => style.textDecorationLine.includes("line-through");
const fontSize = (element) => Number.parseFloat(getComputedStyle(element).fontSize);

// Words count, and so does a sign beside a number. An arrow, a bullet or an icon does not.
function drawnText(element, pseudo, inner) {
  const style = getComputedStyle(element, pseudo);
  const text = /^"((?:[^"\\]|\\.)*)"/.exec(style.content)?.[1].replace(/\\(.)/g, "$1") ?? "";
  if (!text || style.display === "none" || style.visibility !== "visible") return "";
  if (style.opacity === "0" || /icon|symbol|awesome/i.test(style.fontFamily)) return "";
  const sign = /^[-–−+(),.%\p{Sc} ]+$/u.test(text) && !/\p{L}{4}/u.test(inner);
  if (!sign && !/[\p{L}\p{N}]/u.test(text)) return "";
  return style.display === "inline" ? text : ` ${text} `;
}

// A child's text as it stands in its parent's. `before` is the parent's text so far.
function placed(text, child, style, before) {
  const parent = parentOf(child);
  const level = style.verticalAlign === "baseline";
  if (/^[0-9]{2}$/.test(text.trim()) && /[0-9][.,]? *$/.test(before)) {
    const neighbour = child.previousElementSibling ?? parent;
    const small = fontSize(child) < 0.85 * Math.max(fontSize(neighbour), fontSize(parent));
    if (small || style.verticalAlign === "super")
      return text.trim().replace(/[0-9]/g, (digit) => RAISED_DIGITS[digit]);
  }
  if (/^inline|contents/.test(style.display)) {
    const gaps = [style.marginLeft, style.marginRight, style.paddingLeft, style.paddingRight];
    const apart = gaps.some((gap, at) => Number.parseFloat(gap) > (at < 2 ? 2 : 4));
    return level && !apart ? text : ` ${text} `;
  }
  const { display, flexDirection } = getComputedStyle(parent);
  return display.includes("flex") && flexDirection.startsWith("row") ? ` ${text} ` : `\n${text}\n`;
}

// `all` has the parts that are struck out, and `live` has not. `known` holds the answers so far.
function contentOf(element, known) {
  if (known.has(element)) return known.get(element);
  const own = getComputedStyle(element);
  let [all, live] = ["", ""];
  for (const node of childNodesOf(element)) {
    if (node instanceof Text) {
      const kept = /^(pre|break)/.test(own.whiteSpace)
        ? node.data
        : node.data.replaceAll("\n", " ");
      const text = own.visibility === "visible" ? kept : " ";
      [all, live] = [all + text, live + text];
    } else if (node instanceof Element) {
      const style = getComputedStyle(node);
      if (node.matches("br")) [all, live] = [`${all}\n`, `${live}\n`];
      if (isConcealed(node, style, node.getBoundingClientRect())) continue;
      const apart = isField(node) || node.matches("select, button, iframe");
      const emoji = node.matches("img") && /^\p{Extended_Pictographic}/u.test(node.alt) && node.alt;
      const inner = emoji ? { all: emoji, live: emoji } : contentOf(node, known);
      // A button beside a value is no part of it, but one that is all there is may show it.
      const part = apart && hasOwnText(element) ? NO_CONTENT : inner;
      all += placed(part.all, node, style, all);
      live += placed(part.live, node, style, live);
    }
  }
  const [before, after] = ["::before", "::after"].map((pseudo) => drawnText(element, pseudo, all));
  const content = { all: before + all + after, live: strikes(own) ? "" : before + live + after };
  known.set(element, content);
  return content;
}

const hasOwnText = (element) =>
  childNodesOf(element).some((node) => node instanceof Text && node.data.trim());

// The element's `value`, unless its text or its children's already say the same, and `struck`.
function readingOf(element, text, known) {
  const { all, live } = contentOf(element, known);
  const struck =
    Boolean(all.trim()) &&
    (!live.trim() || lineage(element).some((each) => strikes(getComputedStyle(each))));
  const value = tidyLines(live.trim() ? live : all);
  const plain = { value: "", struck };
  if (isField(element) || element.matches(`select, ${BUTTON_INPUT}`)) return plain;
  if (value.length > MAX_CONTENT)
    return text && oneLine(value) !== text ? { value: `${text} …`, struck } : plain;
  if (text) return value === text ? plain : { value, struck };
  const children = childNodesOf(element).filter((each) => known.has(each));
  const parts = children.map((child) => contentOf(child, known)[live.trim() ? "live" : "all"]);
  const same = oneLine(parts.join(" ")) === oneLine(value);
  return same || element.querySelector(`${FIELD}, select`) ? plain : { value, struck };
}
