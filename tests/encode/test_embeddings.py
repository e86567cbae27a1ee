import huggingface_hub
import pytest

from vsac.diagnostics import UnavailableError
from vsac.encode import embeddings
from vsac.encode.embeddings import FOLDER_VARIABLE, vector


@pytest.mark.model
def test_vectors_have_length_one_and_are_near_by_meaning():
    dog, bill, puppy = map(vector, ["a long sentence about a small dog", "invoice", "puppy"])
    assert [dog @ dog, bill @ bill] == pytest.approx([1, 1], abs=1e-4)
    assert dog @ puppy > dog @ bill + 0.2


def test_a_folder_without_a_model_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    with pytest.raises(UnavailableError, match=r"holds no onnx/model\.onnx"):
        vector("a text that is in no cache")


def test_a_damaged_model_is_unavailable(tmp_path, monkeypatch):
    for name in ("model.onnx", "tokenizer.json"):
        (tmp_path / name).write_text("not a model")
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    with pytest.raises(UnavailableError, match="cannot load the embedding model"):
        vector("a text that is in no cache")


def test_a_failed_download_says_what_to_do(tmp_path, monkeypatch):
    def refuse(*_):
        raise ConnectionError

    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)
    with pytest.raises(UnavailableError, match=FOLDER_VARIABLE):
        embeddings._load.__wrapped__(None)
