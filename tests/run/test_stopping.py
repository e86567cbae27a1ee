"""A run on several devices that is told to stop."""

import os
import signal
import threading
from contextlib import contextmanager
from dataclasses import replace

import pytest

from tests.run.kiosk import Kiosk, job
from vsac.live.run.direct import DirectRunner
from vsac.live.run.suite import share_out
from vsac.targets.job import RunOptions


def test_no_device_goes_on_to_act_and_each_is_closed(tmp_path):
    phones, closed, both_busy = {}, [], threading.Barrier(2, timeout=30)

    @contextmanager
    def open_runner(_options, device):
        try:
            yield DirectRunner(phones.setdefault(device, Kiosk()))
        finally:
            closed.append(device)

    def interrupt(_line):
        if both_busy.wait() == 0:
            os.kill(os.getpid(), signal.SIGINT)
        # Time for the main thread to hear of it.
        threading.Event().wait(1)

    story = job('Order(name = "Al") -> Buy\nBuy & Result(ok = true) -> Done', tmp_path)
    jobs = [replace(story, progress=interrupt)] * 4
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        share_out(jobs, RunOptions(devices=("a", "b")), open_runner, lambda _: None)
    signal.signal(signal.SIGINT, before)
    assert (sorted(closed), [phone.ledger for phone in phones.values()]) == (["a", "b"], [[], []])
