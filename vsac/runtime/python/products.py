"""Multiplying and dividing numbers. An unknown side gives an unknown result."""

from decimal import Decimal
from fractions import Fraction

from .numbers import EXACT, MAX_DIGITS


def multiply(left: Decimal | None, right: Decimal | None) -> Decimal | None:
    if left is None or right is None:
        return None
    return _if_it_fits(EXACT.plus(EXACT.multiply(left, right)))


def divide(
    left: Decimal | None, right: Decimal | None, places: int, rounding: str
) -> Decimal | None:
    """Unknown for a division by zero. Up is away from zero, and down toward it."""
    if left is None or not right:
        return None
    quotient = Fraction(left) / Fraction(right) * 10**places
    units, rest = divmod(abs(quotient), 1)
    units += {
        "round": 2 * rest >= 1,
        "round_even": 2 * rest > 1 or (2 * rest == 1 and units % 2 == 1),
        "round_up": rest > 0,
        "round_down": False,
    }[rounding]
    return _if_it_fits(EXACT.scaleb(-units if quotient < 0 else units, -places))


def _if_it_fits(number: Decimal) -> Decimal | None:
    is_short = Fraction(number) * 10**MAX_DIGITS % 1 == 0
    return number if is_short and number.copy_abs() < 10**MAX_DIGITS else None
