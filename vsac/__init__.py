"""A compiler from user stories to guards for mobile apps. These names are the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from vsac.diagnostics import InputError, UnavailableError
    from vsac.encode.similarity import similarity
    from vsac.live.guard.replies import Reply
    from vsac.live.guard.session import Guard
    from vsac.live.guard.start import open_guard

__all__ = ["Guard", "InputError", "Reply", "UnavailableError", "open_guard", "similarity"]

# Loaded on first use, so that a command pays only for what it needs.
_MODULES = {
    "Guard": "live.guard.session",
    "InputError": "diagnostics",
    "Reply": "live.guard.replies",
    "UnavailableError": "diagnostics",
    "open_guard": "live.guard.start",
    "similarity": "encode.similarity",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'vsac' has no attribute {name!r}")
    return getattr(import_module(f"vsac.{_MODULES[name]}"), name)
