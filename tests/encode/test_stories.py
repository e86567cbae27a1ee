import pytest

from vsac.diagnostics import InputError
from vsac.project.stories import changed_stories, read_record, read_stories, with_record
from vsac.project.story_files import is_tagged

FEATURE = '''\
@bank
Feature: Transfers
  Background:
    Given I use "Checking"

  Scenario: Pay rent!
    When I send $900 to Rowan with the note
      """
      Rent,
      March
      """

  Rule: Friends
    Background:
      Given these payees
        | Priya | 1 |
        | Marco | 2 |

    @smoke
    Scenario Outline: Pay rent
      When I send <the amount> to <payee>

      Examples:
        | the amount | payee | unused |
        | 5          | Priya | x      |
      @slow
      Examples:
        | payee | the amount |
        | Marco | 7.50       |
'''


def stories(folder, text, name="pay.feature", encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return read_stories(folder / name)


@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig")])
def test_a_spec_for_each_scenario(tmp_path, newline, encoding):
    plain, outline = stories(
        tmp_path, FEATURE.replace("\n", newline).replace("When ", "When\xa0"), encoding=encoding
    )
    assert (plain.name, plain.tags, plain.span.line) == ("pay_pay_rent", ("@bank",), 6)
    assert plain.text == (
        'Given I use "Checking"\nWhen I send $900 to Rowan with the note "Rent, March"'
    )
    assert outline.spec_path == tmp_path / "pay_pay_rent_2.vsa"
    assert outline.tags == ("@bank", "@smoke", "@slow")
    assert outline.text.splitlines() == [
        'Given I use "Checking"',
        "Given these payees: Priya | 1; Marco | 2",
        "When I send <the_amount> to <payee>",
    ]
    assert outline.examples == (
        {"the_amount": "5", "payee": "Priya"},
        {"the_amount": "7.50", "payee": "Marco"},
    )


def test_gherkin_in_korean(tmp_path):
    (story,) = stories(
        tmp_path, "# language: ko\n기능: 송금\n시나리오: 월세\n  만일 900원을 보낸다\n"
    )
    assert (story.name, story.text) == ("pay_월세", "When 900원을 보낸다")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Feature: F\n Scenario: S\n  Given a\n  Wen b\n", r"pay.feature:4:3: .*got 'Wen b'"),
        ("# language: xx\nFeature: F\n", "pay.feature:1:1: .*not supported: xx"),
        ("Feature: F\n Scenario: S\n", "pay.feature:2:2: .*no steps"),
        ("Feature: F\n Scenario: S\n  Wen b\n  Then c\n", "pay.feature:2:2: .*Wen b"),
        ("Feature: F\n Background:\n  given a\n Scenario: S\n  When b\n", ":2:2: .*given a"),
        ("Feature: F\n Senario: A\n  When a\n Scenario: S\n  When b\n", "When a.*misspelt"),
        ("Feature: F\n Rule: R\n  When a\n  Then b\n Scenario: S\n  When c\n", ":2:2: .*When a"),
        ("# language: de\nFunktion: F\n Szenario: S\n  Gegeben se a\n  Dann b\n", "Gegeben se"),
        (FEATURE.replace("| unused |", "| payee |"), "two columns would be named payee"),
        ("Feature: F\n", "no scenario"),
        ("", "no scenario"),
        (FEATURE.replace("| payee | the amount |", "| payee | sum |"), "has no the amount"),
    ],
)
def test_bad_gherkin_names_its_line(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        stories(tmp_path, text)


def test_prose_about_a_feature_is_no_lost_step(tmp_path):
    text = "Feature: F\n When rent is due, I pay.\n Scenario: S\n  The usual way\n  When I pay\n"
    assert [story.text for story in stories(tmp_path, text)] == ["When I pay"]


def test_one_examples_table_does_not_speak_for_its_outline(tmp_path):
    _, outline = stories(tmp_path, FEATURE.replace("@slow", "@slow @unguarded"))
    assert not outline.is_unguarded
    wanted = (["slow"], ["~slow"], ["slow", "~unguarded"], ["~smoke"])
    assert [is_tagged(outline, tags) for tags in wanted] == [True, True, False, False]


def test_plain_story_drops_comments_only(tmp_path):
    (story,) = stories(tmp_path, "# Title\n\n#1 pizza, please.\n", "order.story")
    assert (story.name, story.text) == ("order", "#1 pizza, please.")
    with pytest.raises(InputError, match="no story"):
        stories(tmp_path, "# Title\n", "order.story")


def test_the_record_tells_a_changed_story_and_edited_rules(tmp_path):
    (story,) = stories(tmp_path, "Send $5\nto Rowan.\n\nencoded: now", "pay.story")
    assert [found.code for found in changed_stories(tmp_path)] == ["not-encoded"]
    answers = {'a "b" = c': 'T(x = "=")', "Is it so?": "keep"}
    text = with_record(story, "# Send.\nSend -> Done\n", answers.items())
    record = read_record(text.replace("\n", "\r\n"))
    assert (record.story, record.rules) == (story.text, "# Send.\nSend -> Done\n")
    assert (record.edited, record.verified, record.answers) == (False, True, answers)
    assert read_record(text.replace("Send ->", "Pay ->")).edited
    assert read_record("Send -> Done\n").edited

    story.spec_path.write_text(text)
    story.path.write_text("Send $5 to Rowan. encoded: now")
    assert changed_stories(tmp_path) == []
    story.path.write_text("Send $50 to Rowan. encoded: now")
    assert [(d.code, d.severity) for d in changed_stories(tmp_path)] == [("changed-story", "error")]


def test_comments_around_the_record_do_not_hide_it(tmp_path):
    (story,) = stories(tmp_path, "Send $5\nto Rowan.", "pay.story")
    rules = "# story: a rule's own comment\nSend -> Done\n"
    text = with_record(story, rules).replace("# story: to", "# why?\n# story: to")
    record = read_record(f"# Copyright Acme\n\n{text}")
    assert record.is_of(story)
    assert record.edited
    assert record.rules == f"# Copyright Acme\n\n# why?\n\n{rules}"


def test_rules_left_by_a_renamed_scenario_are_noticed(tmp_path):
    (story,) = stories(tmp_path, "Feature: F\n Scenario: Old\n  When I pay\n")
    story.spec_path.write_text(with_record(story, "Send -> Done\n"))
    story.path.write_text("Feature: F\n Scenario: New\n  When I pay\n")
    assert "no longer has this scenario" in changed_stories(tmp_path)[-1].message
