"""`vsac run --html`, on a stand-in phone."""

import html
import re
from pathlib import Path

import pytest

from tests.support import vsac
from vsac.compiler.check.secrets import WITHHELD
from vsac.diagnostics import UnavailableError
from vsac.report.results import SpecResult
from vsac.runtime.python.verdicts import Failure

FINISH = "\nR2: Buy & Result(ok = true) -> Done\n"
BUY = '# Buy one for Al.\nR1: Order(name = "Al", count = 2) -> Buy' + FINISH


def report(rules, *arguments, status=0):
    Path("buy.vsa").write_text(rules, "utf-8")
    result = vsac("run", ".", "--html", "report.html", *arguments)
    assert result.exit_code == status, result.output
    return Path("report.html").read_text("utf-8")


def words(page):
    return " ".join(html.unescape(re.sub("(?s)<style>.*</style>|<[^>]*>", "", page)).split())


def outlines(page):
    return set(re.findall('class="outline" style="inset:([^"]*)"', page))


def test_a_failure_is_marked_in_its_rule_and_on_its_screen(phone):
    phone.swaps["Al"] = "Bo"
    page = report(BUY, status=1)
    assert re.findall('"is-failed">([^<]*)', page) == ["name = &#34;Al&#34;"]
    assert outlines(page) == {"5.00% 50.00% 92.50% 10.00%"}
    for part in (
        "Story Buy one for Al.",
        "ExpectedOrder.name = Al ObservedBo",
        "fill {id: name} with Al",
        'seen failing R1 Order.name = "Al" not yet R1 Order.count = 2',
        "no story kiosk.Delete no story kiosk.Share",
    ):
        assert part in words(page)


def test_pictures_are_taken_only_if_asked_for_and_never_just_before_an_irreversible_tap(phone):
    Path("buy.vsa").write_text(BUY)
    assert vsac("run", ".").exit_code == 0
    assert "picture" not in phone.calls
    phone.calls.clear()
    page = report(BUY)
    tap = phone.calls.index("tap buy")
    assert phone.calls[tap - 1] == "read"
    assert "picture" in phone.calls[:tap]
    assert page.count("<img") == phone.calls.count("picture")
    assert not outlines(page)


def test_a_row_that_failed_is_outlined_alone_where_it_was_last_in_view(phone):
    rules = 'R1: Note(title = "Note 1") -> Delete\nR2: Delete & no Note(title = "Note 3") -> Done\n'
    page = report(rules, status=1)
    assert re.findall('"is-failed">([^<]*)', page) == ["no Note(title = &#34;Note 3&#34;)"]
    # The title of the second row, after the first was deleted.
    assert outlines(page) == {"20.00% 50.00% 77.50% 10.00%"}


def test_a_value_that_was_kept_is_outlined_on_the_screen_that_showed_it(phone):
    schema = Path("app.yaml").read_text()
    Path("app.yaml").write_text(schema.replace("  Order:\n", "  Order:\n    keep: always\n"))
    phone.fields["tip"] = "3"
    page = report("R1: Order(count = 2) -> Buy\nR2: Buy & Order(tip = 4) -> Done\n", status=1)
    steps = page.split('class="timeline"')[1].split("</ol>")[0].split("<li")[1:]
    assert outlines(steps[0]) and not outlines(steps[-1])


def test_secrets_are_in_no_story_rule_step_or_failure(phone):
    phone.swaps["Al"] = "Card 4111-2222 of Al"
    rules = (
        "# story: Pay with 4111 2222, or with Zebra.\n\ngiven spare: text\n# Use 41112222.\n"
        'R1: Order(pin = "41112222", name = "Al") -> Buy' + FINISH + "never Buy when "
        'Order(pin in ["Zebra", "a\\"b\\"c", $spare])\n'
    )
    page = report(rules, "--given", "spare=hunter2", "--junit", "junit.xml", status=1)
    text = re.sub('base64,[^"]*', "", page) + Path("junit.xml").read_text("utf-8")
    assert not re.search('(?i)4111|2222|zebra|hunter2|b\\\\?"c', html.unescape(text))
    assert "Pay with •••, or with •••." in words(page)
    assert "ObservedCard ••• of Al" in words(page)
    assert phone.masks[-1] == {"pin", "name"}


def test_a_story_is_left_out_if_a_secret_could_be_spelt_in_many_ways(phone):
    schema = Path("app.yaml").read_text()
    Path("app.yaml").write_text(schema.replace("{type: date,", "{type: date, secret: true,"))
    text = words(report("# Born on May 17th.\nR1: Order(day = 1990-05-17) -> Buy" + FINISH))
    assert WITHHELD in text and "Order(day = •••)" in text
    assert "May" not in text and "1990" not in text


def test_near_misses_stand_under_their_story_and_count_as_coverage(phone):
    page = report(BUY, "--near-misses")
    assert page.count("<blockquote") == 1
    assert "2 of 3 checks have been seen to fail" in words(page)
    assert "ExpectedOrder.count = 2" in words(page)
    assert len(outlines(page)) == 2
    assert not phone.ledger


def test_a_runner_with_no_timeline_shows_its_last_picture(phone, monkeypatch):
    Path("last.png").write_bytes(phone.screenshot())
    failure = Failure("R1", "Order", "name", "=", "Al", None, "name is unknown")
    result = SpecResult("buy", None, (failure,), "Buy was blocked", screenshot=Path("last.png"))
    monkeypatch.setattr("vsac.targets.maestro.runner.run_all", lambda jobs, options: [result])
    page = report(BUY, "--runner", "maestro", status=1)
    assert page.count("<img") == 1
    assert "Observedunknown" in words(page) and "Timeline" not in page


@pytest.mark.parametrize(
    ("broken", "status", "head"), [("screenshot", 0, "PASS"), ("tap", 3, "ERROR")]
)
def test_a_lost_picture_changes_no_verdict_and_a_crash_is_no_pass(phone, broken, status, head):
    def gone(*_):
        raise UnavailableError("the phone is gone")

    setattr(phone, broken, gone)
    page = report(BUY, status=status)
    assert words(page[page.index("<h1>") :]).startswith(head)
    assert "fill {id: name} with Al" in words(page)


def test_the_setting_asks_for_a_report(phone):
    Path("buy.vsa").write_text(BUY)
    Path("pyproject.toml").write_text('[tool.vsac]\nrun.html = "out/run.html"\n')
    assert vsac("run", ".").exit_code == 0
    assert "1 passed, 0 failed" in Path("out/run.html").read_text("utf-8")
