import huggingface_hub
import pytest

from vsac.diagnostics import UnavailableError
from vsac.encode import embeddings
from vsac.encode.embeddings import FOLDER_VARIABLE, embed


@pytest.mark.model
def test_rows_are_unit_vectors_in_the_order_given():
    rows = embed(["a rather long sentence about a small dog", "invoice", "puppy"])
    assert (rows * rows).sum(axis=1) == pytest.approx([1, 1, 1], abs=1e-4)
    assert rows[0] @ rows[2] > rows[0] @ rows[1] + 0.2
    assert rows[2] @ embed(["puppy"])[0] == pytest.approx(1, abs=1e-4)


def test_a_folder_without_a_model_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    with pytest.raises(UnavailableError, match=r"holds no onnx/model\.onnx"):
        embed(["text"])


def test_a_damaged_model_is_unavailable(tmp_path, monkeypatch):
    for name in ("model.onnx", "tokenizer.json"):
        (tmp_path / name).write_text("not a model")
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    with pytest.raises(UnavailableError, match="cannot load the embedding model"):
        embed(["text"])


def test_a_failed_download_says_what_to_do(tmp_path, monkeypatch):
    def refuse(*_):
        raise ConnectionError

    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)
    with pytest.raises(UnavailableError, match=FOLDER_VARIABLE):
        embeddings._load.__wrapped__(None)
