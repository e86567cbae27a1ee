"""A locale's words for dates and times. Generated tests carry them, and need no Babel."""

from functools import cache

from vsac.runtime.python.driver.formats import Names


@cache
def names_in(locale: str | None) -> Names:
    from babel import Locale

    data = Locale.parse((locale or "en_US").replace("-", "_"))
    months, days = data.months["format"], data.days["format"]
    halves = data.day_periods["format"]["abbreviated"]
    return Names(
        tuple(months["wide"][month] for month in range(1, 13)),
        tuple(months["abbreviated"][month] for month in range(1, 13)),
        tuple(days["wide"][day] for day in range(7)),
        tuple(days["abbreviated"][day] for day in range(7)),
        (halves["am"], halves["pm"]),
    )
