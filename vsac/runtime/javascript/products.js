// Multiplying and dividing numbers. An unknown side gives an unknown result.

import { canonical, fromUnits, scaleOf, toUnits } from "./decimals.js";
import { number } from "./values.js";

export function multiply(left, right) {
  if (left === null || right === null) return null;
  const [first, second] = [scaleOf(left.shown), scaleOf(right.shown)];
  return ifItFits(toUnits(left.shown, first) * toUnits(right.shown, second), first + second);
}

/** Unknown for a division by zero. Up is away from zero, and down toward it. */
export function divide(left, right, places, rounding) {
  if (left === null || right === null || right.key === "0") return null;
  const scale = Math.max(scaleOf(left.key), scaleOf(right.key));
  const size = (decimal, digits) => toUnits(decimal.replace("-", ""), digits);
  const [dividend, divisor] = [size(left.key, scale + places), size(right.key, scale)];
  const [units, twiceRest] = [dividend / divisor, 2n * (dividend % divisor)];
  const grows = {
    round: twiceRest >= divisor,
    round_even: twiceRest > divisor || (twiceRest === divisor && units % 2n === 1n),
    round_up: twiceRest > 0n,
    round_down: false,
  }[rounding];
  const sign = left.key.startsWith("-") === right.key.startsWith("-") ? 1n : -1n;
  return ifItFits(sign * (grows ? units + 1n : units), places);
}

function ifItFits(units, scale) {
  const decimal = fromUnits(units, scale);
  return /[0-9]{101}/.test(canonical(decimal)) ? null : number(decimal);
}
