"""Failures that are reported without a traceback."""


class VsacError(Exception):
    """A failure to report without a traceback."""

    exit_status = 2


class UnavailableError(VsacError):
    """No device, model or runner, or one that crashed."""

    exit_status = 3
