import math
from datetime import date

import huggingface_hub
import pytest

from tests.encode.bank import Drafting
from tests.encode.embedded.test_embedded import schema
from vsac.diagnostics import UnavailableError
from vsac.encode import embeddings, readers
from vsac.encode.backend import Request
from vsac.encode.embedded import EmbeddedBackend
from vsac.encode.pipeline import encode

FRIDAY = date(2019, 3, 1)


@pytest.fixture
def nothing_downloaded(tmp_path, monkeypatch):
    """An empty cache, and a list of the downloads that were tried and refused."""
    tried = []

    def refuse(*wanted):
        tried.append(wanted)
        raise ConnectionError

    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)
    return tried


@pytest.mark.model
def test_the_finder_points_at_each_question_s_own_answer():
    text = "Ada took the train from Leeds to York."
    for question, right, wrong in (
        ("Who travelled?", "Ada", "York"),
        ("From where?", "Leeds", "Ada"),
    ):
        answer = readers.find_answer(question, text)
        chances = [
            math.exp(answer.weight(text.index(each), text.index(each) + len(each)))
            for each in (right, wrong)
        ]
        assert chances[0] > 10 * chances[1]


@pytest.mark.model
def test_claims_are_judged_alike_alone_and_together():
    text, claims = "The fare is not refundable.", ("The fare can be refunded.", "There is a fare.")
    denied, implied = readers.judge(text, claims)
    assert min(denied.contradicts, implied.implies) > 0.8
    assert readers.judge(text, claims[1:])[0].implies == pytest.approx(implied.implies, abs=1e-3)


@pytest.mark.model
@pytest.mark.parametrize(("value", "is_asked"), [("true", True), ("false", False)])
def test_a_flag_is_read_back_against_its_sentence(value, is_asked):
    story = "Buy 1 one way ticket from Oslo to Riga today. The fare must be impossible to refund."
    rules = (
        f"# {story}\n"
        'Booking(origin = "Oslo", destination = "Riga", outbound_date = today, passengers = 1, '
        f"refundable = {value}) -> BuyOneWay\nBuyOneWay -> Done"
    )
    flights = schema("flights")
    checked = encode(story, flights, FRIDAY, backend=Drafting(rules)).checked
    questions = EmbeddedBackend().review(Request(story, flights, FRIDAY), checked)
    assert any("goes against" in each for each in questions) == is_asked


@pytest.mark.model
def test_without_readers_a_doubtful_name_is_a_question(monkeypatch):
    story, rides = "Get a cab for 2. Drop me at Westfield mall.", schema("rides")
    assert 'destination = "Westfield mall"' in encode(story, rides, FRIDAY).spec
    monkeypatch.setattr(readers, "find_answer", lambda *_: None)
    assert encode(story, rides, FRIDAY).questions


def test_a_failed_download_is_a_warning(nothing_downloaded, caplog):
    assert readers.load.__wrapped__(readers.FINDER) is None
    assert nothing_downloaded
    assert readers.FOLDER_VARIABLE in caplog.text


def test_nothing_is_downloaded_for_one_who_works_offline(nothing_downloaded, monkeypatch):
    monkeypatch.setenv(embeddings.FOLDER_VARIABLE, "models")
    assert readers.load.__wrapped__(readers.JUDGE) is None
    assert not nothing_downloaded


def test_a_chosen_folder_must_hold_sound_models(tmp_path, monkeypatch):
    monkeypatch.setenv(readers.FOLDER_VARIABLE, str(tmp_path))
    with pytest.raises(UnavailableError, match=r"holds no model\.safetensors"):
        readers.load.__wrapped__(readers.FINDER)
    (folder := tmp_path / "tinyroberta-squad2").mkdir()
    for name in readers.FILES:
        (folder / name).write_text("not a model at all")
    with pytest.raises(UnavailableError, match="cannot load"):
        readers.load.__wrapped__(readers.FINDER)
