"""Exact decimals, and amounts as screens show them."""

import decimal
import re
from collections.abc import Sequence
from decimal import Decimal

from .locales import Locale, plain

MAX_DIGITS = 100

# Wide enough that adding numbers of MAX_DIGITS never rounds, whatever the caller's context is.
EXACT = decimal.Context(prec=4 * MAX_DIGITS)

_AMOUNT = re.compile(
    r"([-+]?) ?([^-+0-9]*?) ?([-+]?)([.,]?[0-9](?:.*[0-9])?) ?([^0-9]*)"
)
_ISO = re.compile(r"[0-9]+(\.[0-9]+)?")
_DIGITS = re.compile(r"[0-9]+")
# Thousands, or the lakhs and crores of South Asia.
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(_[0-9]{3})+|[1-9][0-9]?(_[0-9]{2})+_[0-9]{3}")


def bounded(number: Decimal) -> Decimal | None:
    """The number, if it is finite and no digit lies too far from the decimal point."""
    exponent = number.as_tuple().exponent
    fits = (
        isinstance(exponent, int)
        and exponent >= -MAX_DIGITS
        and number.adjusted() < MAX_DIGITS
    )
    return number if fits else None


def parse_number(
    text: str, locale: Locale, currency_signs: Sequence[str]
) -> Decimal | None:
    text = plain(text)
    match = _AMOUNT.fullmatch(text) if len(text) <= MAX_DIGITS else None
    if not match:
        return None
    outer_sign, before, inner_sign, digits, after = match.groups()
    signs = [sign for sign in (before, after) if sign]
    if (outer_sign and inner_sign) or any(sign not in currency_signs for sign in signs):
        return None
    # "$5 USD" names one currency twice only when the variable declares which it is.
    if len(signs) > 1 and currency_signs is locale.currency_signs:
        return None
    number = parse_digits(digits, locale)
    negative = "-" in (outer_sign, inner_sign)
    return number.copy_negate() if number and negative else number


def parse_digits(digits: str, locale: Locale) -> Decimal | None:
    """Read digits and separators, unless they read two ways."""
    readings = {_read(digits, point, groups) for point, groups in locale.separators} - {
        None
    }
    if not readings and _ISO.fullmatch(digits):
        return Decimal(digits)
    return readings.pop() if len(readings) == 1 else None


def _read(digits: str, point: str, groups: str) -> Decimal | None:
    whole, found, fraction = digits.partition(point)
    if found and not _DIGITS.fullmatch(fraction):
        return None
    for group in groups:
        if "_" not in whole and _GROUPED.fullmatch(whole.replace(group, "_")):
            whole = whole.replace(group, "")
    if whole and not _DIGITS.fullmatch(whole):
        return None
    return Decimal(f"{whole or 0}{'.' if found else ''}{fraction}")
