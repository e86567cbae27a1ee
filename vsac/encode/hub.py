"""Finds a pretrained model's files: in a folder that the user chose, or through Hugging Face."""

from __future__ import annotations

from pathlib import Path

from vsac.diagnostics import UnavailableError


def in_folder(folder: Path, variable: str, *names: str) -> str:
    """The first of these files that is there. `variable` is the setting that named the folder."""
    for name in names:
        if (path := folder.expanduser() / name).is_file():
            return str(path)
    raise UnavailableError(f"{folder}, from {variable}, holds no {' or '.join(names)}")


def cached(model: str, name: str) -> str | None:
    from huggingface_hub.constants import HF_HUB_CACHE

    # The hub's own look-up imports an HTTP client, which takes longer than the model's work.
    snapshots = Path(HF_HUB_CACHE, f"models--{model.replace('/', '--')}", "snapshots")
    return next((str(p) for p in sorted(snapshots.glob(f"*/{name}")) if p.is_file()), None)


def fetch(model: str, name: str, advice: str) -> str:
    """The cached file, so that only the first use needs a network."""
    if path := cached(model, name):
        return path
    from huggingface_hub import hf_hub_download

    try:
        return str(hf_hub_download(model, name))
    except Exception as error:  # Its HTTP client's errors differ between releases.
        raise UnavailableError(
            f"cannot download {model} from huggingface.co: {type(error).__name__}. {advice}"
        ) from error
