from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vsac.encode.mentions import find_mentions

FRIDAY = date(2019, 3, 1)


def literals(text, today=FRIDAY):
    """Each mention's readings of its likeliest type."""
    return [
        " | ".join(r.literal for r in found.readings if r.type == found.readings[0].type)
        or found.kind
        for found in find_mentions(text, today)
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("seventy one bucks", ["71"]),
        ("one hundred and sixteen dollars", ["116"]),
        ("twelve dollars and five cents", ["12.05"]),
        ("two thousand three hundred and five", ["2305"]),
        ("$1,250.50 or €3 or 2.5k", ["1250.50", "3", "2500.0"]),
        ("a dozen eggs, twice", ["12", "2"]),
        ("four point five stars", ["4.5"]),
        ("set it to -5", ["-5"]),
        ("10-20 people", ["10", "20"]),
        ("the third row", ["3"]),
        ("First, add another one. Add one for me.", []),
        ("a table for one at noon", ["1", "12:00"]),
        ("flight AA123", []),
        ("half past ten", ["10:30 | 22:30"]),
        ("quarter to 1 in the afternoon", ["12:45"]),
        ("quarter to 12 in the morning", ["11:45"]),
        ("7 p.m. or 7:05AM or 07:30 or 19:00", ["19:00", "07:05", "07:30", "19:00"]),
        ("12 am", ["00:00"]),
        ("six forty five pm", ["18:45"]),
        ("3 o'clock in the afternoon", ["15:00"]),
        ("tomorrow morning at 11", ["today + 1", "11:00"]),
        ("tonight at 8", ["today", "20:00"]),
        ("at 8 this evening", ["20:00", "today"]),
        ("between 6 and 8 pm", ["18:00", "20:00"]),
        ("an hour and a half", ["1h30m"]),
        ("half an hour", ["30m"]),
        ("2 hours and 5 minutes, or 1h30m, or a 45-second nap", ["2h5m", "1h30m", "45s"]),
        ("the day after tomorrow", ["today + 2"]),
        ("next Tuesday", ["next Tuesday"]),
        ("next Saturday", ["next Monday + 5"]),
        ("Thursday next week", ["next Monday + 3"]),
        ("on Tuesday, or Sunday this week", ["this Tuesday", "this Sunday"]),
        ("Tuesday this week, or last week on Tuesday", ["last Tuesday", "next Monday - 13"]),
        ("on 7th of March I go", ["2019-03-07 | 2018-03-07"]),
        ("April 28 thru 2nd", ["2019-04-28 | 2018-04-28", "2019-05-02"]),
        ("from the 3rd to the 9th of May", ["2019-05-03", "2019-05-09 | 2018-05-09"]),
        ("a one-way ticket on the 11:30 am one", ["11:30"]),
        ("Not now, thanks. Send it, but not now", ["negation"]),
        ("in two weeks", ["today + 14"]),
        ("3 days ago", ["today - 3"]),
        ("the 11th of next month", ["2019-04-11"]),
        ("May 17, 2024 and 2026-03-14", ["2024-05-17", "2026-03-14"]),
        ("the fourth of July", ["2019-07-04 | 2018-07-04"]),
        ("03/04/2020, 12/25/2016", ["2020-03-04 | 2020-04-03", "2016-12-25"]),
        ("""“Chez Ada” isn't 'Bob's 2'""", ['"Chez Ada"', "negation", '"Bob\'s 2"']),
        ("mail ada@example.com.", ['"ada@example.com"']),
        ("No, no later than 5 pm", ["17:00"]),
    ],
)
def test_values(text, expected):
    assert literals(text) == expected


@pytest.mark.parametrize(
    ("text", "today"),
    [
        ("at 7:30", FRIDAY),
        ("next Friday", date(2019, 3, 4)),
        ("on Friday", FRIDAY),
        ("February 27", FRIDAY),
        ("Monday, March 5", FRIDAY),
    ],
)
def test_what_reads_two_ways_is_ambiguous(text, today):
    assert [found.ambiguous for found in find_mentions(text, today)] == [True]


WORDS = "one twenty hundred and a half past to 12 0 99 : 30 pm May the 31st hours $ ' \" in . k"


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from([*WORDS.split(), "9" * 30]), max_size=10), st.sampled_from(["", " "])
)
def test_spans_are_ordered_and_quote_the_text(words, gap):
    text, end = gap.join(words), 0
    for found in find_mentions(text, FRIDAY):
        assert end <= found.start < found.end
        assert text[found.start : found.end] == found.text
        end = found.end
