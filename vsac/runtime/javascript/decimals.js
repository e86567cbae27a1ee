// Exact decimals, kept as strings such as "-1250.50" so that they are plain JSON.

export function scaleOf(decimal) {
  return (decimal.split(".")[1] ?? "").length;
}

export function toUnits(decimal, scale) {
  const [whole, fraction = ""] = decimal.split(".");
  return BigInt(whole + fraction.padEnd(scale, "0"));
}

export function fromUnits(units, scale) {
  const digits = String(units < 0n ? -units : units).padStart(scale + 1, "0");
  const point = digits.length - scale;
  return (
    (units < 0n ? "-" : "") + digits.slice(0, point) + (scale ? "." : "") + digits.slice(point)
  );
}

export function addDecimals(left, right) {
  const scale = Math.max(scaleOf(left), scaleOf(right));
  return fromUnits(toUnits(left, scale) + toUnits(right, scale), scale);
}

export function multiplyDecimal(decimal, whole) {
  const scale = scaleOf(decimal);
  return fromUnits(toUnits(decimal, scale) * BigInt(whole), scale);
}

/** Negative, zero or positive. */
export function compareDecimals(left, right) {
  const scale = Math.max(scaleOf(left), scaleOf(right));
  return Number(toUnits(left, scale) - toUnits(right, scale));
}

/** The one spelling that all equal decimals share. */
export function canonical(decimal) {
  const trimmed = addDecimals(decimal, "0");
  return trimmed.includes(".") ? trimmed.replace(/\.?0*$/, "") : trimmed;
}

/** The decimal as a JavaScript number, or null if it has a fraction. */
export function wholeNumber(decimal) {
  return canonical(decimal).includes(".") ? null : Number(decimal);
}
