import pytest

from vsac.runtime.python.driver.masking import Secrets
from vsac.runtime.python.screen import Node, Screen

CARD = "4000123499887766"


def echoed(secret, *texts, **more):
    screen = Screen(Node(children=[Node(text=text, **more) for text in texts]))
    return [node.text for node in Secrets([secret]).echoes(screen)]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("4000 1234 9988 7766", "•••"),
        ("No. 4000·1234·9988·7766!", "No. •••!"),
        ("Visa ending in 7766", "Visa ending in •••"),
        ("400012******7766", "•••******•••"),
        ("R1 paid 400 of 2026", "R1 paid 400 of 2026"),
    ],
)
def test_a_secret_is_masked_in_any_grouping_and_in_part(text, left):
    assert Secrets([CARD]).masked(text) == left


def test_a_short_secret_is_masked_only_where_it_stands_alone():
    assert Secrets(["1"]).masked("R1 saw 1") == "R1 saw •••"


def test_elements_that_spell_a_secret_between_them_are_found():
    assert echoed("739104", "Code", *"739104", "7 left") == [*"739104"]
    words = ["Word 1:", "maple", "Word 2:", "otter", "Word 3:", "quilt"]
    assert echoed("maple otter quilt", *words) == words[1::2]
    assert echoed("maple otter quilt", "maple syrup", "A warm quilt") == []


def test_the_keys_of_a_keypad_are_not_singled_out():
    assert echoed("2345", *"1234567890", clickable=True) == []
