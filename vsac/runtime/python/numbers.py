"""Exact decimals, and amounts as screens show them."""

import decimal
import re
from collections.abc import Sequence
from decimal import Decimal

from .declarations import Variable
from .locales import DIGITS, Locale, plain

MAX_DIGITS = 100

# Wide enough that adding numbers of MAX_DIGITS never rounds, whatever the caller's context is.
EXACT = decimal.Context(prec=4 * MAX_DIGITS)

RAISED_DIGITS = "\u2070\xb9\xb2\xb3\u2074\u2075\u2076\u2077\u2078\u2079"

_AMOUNT = re.compile(r"([-+]?) ?([^-+0-9]*?) ?([-+]?)([.,]?[0-9](?:.*[0-9])?) ?([^0-9]*)")
# "$12 .99": the parts of an amount may lie in several elements.
_GAP = re.compile(r"(?<=[0-9]) ([.,]) ?(?=[0-9])")
# Cents that are raised, set after the point or the sign, or struck off as in "12,-".
_CENTS = re.compile(
    rf"(.*[0-9])(?:[.,]? ?([{RAISED_DIGITS}]{{2}})|"
    r"(?:[.,] |(\u20ac))([0-9]{2})|[.,:/]--?)([^0-9]*)"
)
# Most amounts are written so, and need none of the rest.
_POINT_AND_COMMA = ((".", ","),)
_COMMON = re.compile(r"([$\xa3\u20ac]?)((?:[1-9][0-9]{0,2}(?:,[0-9]{3}){0,9}|0)(?:\.[0-9]{2})?)")
_ISO = re.compile(r"[0-9]+(\.[0-9]+)?")
# Either a thousand and more, or a number with three decimals.
_TWO_WAYS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
# Thousands, or the lakhs and crores of South Asia.
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(_[0-9]{3})+|[1-9][0-9]?(_[0-9]{2})+_[0-9]{3}")


def bounded(number: Decimal) -> Decimal | None:
    """The number, if it is finite and no digit lies too far from the decimal point."""
    exponent = number.as_tuple().exponent
    fits = isinstance(exponent, int) and exponent >= -MAX_DIGITS and number.adjusted() < MAX_DIGITS
    return number if fits else None


def read_number(variable: Variable, text: str, locale: Locale, on_screen: bool) -> Decimal | None:
    """`text` is plain. A bare number is taken to be in the variable's unit and currency."""
    signs = variable.currency_signs or locale.currency_signs
    if not (variable.amounts or variable.units) and locale.separators == _POINT_AND_COMMA:
        common = _COMMON.fullmatch(text)
        if common and (not common[1] or common[1] in signs):
            return Decimal(common[2].replace(",", ""))
    if variable.amounts:
        for word, digits in variable.amounts:
            if plain(word) == text:
                return Decimal(digits)
    if variable.units:
        if bare := _without_unit(text, variable.units):
            return parse_number(bare, locale, signs)
        signs = variable.currency_signs
    number = parse_number(text, locale, signs)
    if number and not variable.thousandths and _has_three_decimals(number):
        # An app that ignores the locale writes "1.299" for over a thousand.
        digits = text.lstrip("+- ")
        if (on_screen and variable.currency_signs) or not _TWO_WAYS.fullmatch(digits):
            return None
    return number


def _has_three_decimals(number: Decimal) -> bool:
    return bool(_TWO_WAYS.fullmatch(f"{number:f}".lstrip("-")))


def _without_unit(text: str, units: Sequence[str]) -> str:
    text = re.sub(" ?/ ?", "/", text)
    for unit in units:
        bare = text.removesuffix(unit) if text.endswith(unit) else text.removeprefix(unit)
        if bare != text:
            return bare.strip(" ")
    return ""


def parse_number(text: str, locale: Locale, currency_signs: Sequence[str]) -> Decimal | None:
    text = _GAP.sub(r"\1", plain(text))
    if len(text) > MAX_DIGITS:
        return None
    # Only money is written in brackets for minus, or with its cents apart.
    money = False
    if text[:1] + text[-1:] == "()":
        text, money = f"-{text[1:-1]}", True
    if apart := _CENTS.fullmatch(text):
        whole, raised, sign, cents, rest = apart.groups("")
        cents += "".join(str(RAISED_DIGITS.index(digit)) for digit in raised)
        point = locale.separators[0][0] if cents else ""
        text, money = whole + point + cents + sign + rest, money or bool(cents)
    if not (match := _AMOUNT.fullmatch(text)):
        return None
    outer_sign, before, inner_sign, digits, after = match.groups()
    # The point in "Rs.25" is the sign's.
    if before and digits[0] == "." and f"{before}." in currency_signs:
        digits = digits[1:]
    signs = [sign for sign in (before, after) if sign]
    if (outer_sign and inner_sign) or any(sign not in currency_signs for sign in signs):
        return None
    # "$5 USD" names one currency twice only when the variable declares which it is.
    if (len(signs) > 1 and currency_signs is locale.currency_signs) or money > len(signs):
        return None
    number = parse_digits(digits, locale)
    negative = "-" in (outer_sign, inner_sign)
    return number.copy_negate() if number and negative else number


def parse_digits(digits: str, locale: Locale) -> Decimal | None:
    """Read digits and separators, unless they read two ways."""
    readings = {_read(digits, point, groups) for point, groups in locale.separators} - {None}
    if not readings and _ISO.fullmatch(digits) and not _TWO_WAYS.fullmatch(digits):
        return Decimal(digits)
    return readings.pop() if len(readings) == 1 else None


def _read(digits: str, point: str, groups: str) -> Decimal | None:
    whole, found, fraction = digits.partition(point)
    if found and not DIGITS.fullmatch(fraction):
        return None
    for group in groups:
        if "_" not in whole and _GROUPED.fullmatch(whole.replace(group, "_")):
            whole = whole.replace(group, "")
    if whole and not DIGITS.fullmatch(whole):
        return None
    return Decimal(f"{whole or 0}{'.' if found else ''}{fraction}")
