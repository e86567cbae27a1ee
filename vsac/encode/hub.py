"""For `vsac doctor`."""

from vsac.encode import embeddings


def cached(model: str, name: str) -> str | None:
    return embeddings.cached(name)
