"""A llama.cpp server on loopback, and a client that keeps its replies on disk."""

import dataclasses
import hashlib
import json
import os
import shutil
import socket
import subprocess
import time
import urllib.request
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from vsac.diagnostics import UnavailableError
from vsac.encode.chat import Chat, Message, Reply
from vsac.files import write_file

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "vsac"
MODEL = "smollm3-3b-q8_0"
MOST_REPLY_TOKENS = 300


class RememberingChat(Chat):
    """Asks each question once, so that a stopped run resumes."""

    def __init__(self, url: str | None) -> None:
        super().__init__(MODEL, url)
        self._offline = url is None

    def ask(self, messages: Sequence[Message], shape: Mapping[str, Any], draw: int = 0) -> Reply:
        key = hashlib.sha256(json.dumps([self.model, messages, shape, draw]).encode()).hexdigest()
        path = CACHE / "replies" / f"{key}.json"
        if not path.exists():
            if self._offline:
                raise UnavailableError("the reply is not on disk")
            reply = super().ask(messages, shape, draw)
            write_file(path, json.dumps(dataclasses.asdict(reply)))
        return Reply(**json.loads(path.read_text("utf-8")))


@contextmanager
def llama_server(threads: int) -> Iterator[str]:
    """Serve the model, fetching it and llama.cpp on first use. Gives the base URL."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [_program(), "--model", _weights(), "--host", "127.0.0.1", "--port", port]
    command += ["--threads", threads, "--parallel", 1, "--ctx-size", 4096]
    command += ["--n-predict", MOST_REPLY_TOKENS, "--cache-ram", 1024, "--timeout", 7200]
    # On a CPU, flash attention took most of the time of each token.
    command += ["--flash-attn", "off", "--chat-template-kwargs", '{"enable_thinking": false}']
    limits = {"MKL_NUM_THREADS": str(threads), "OMP_NUM_THREADS": str(threads)}
    log = CACHE / "llama-server.log"
    with log.open("w") as out:
        server = subprocess.Popen(
            list(map(str, command)), stdout=out, stderr=out, env={**os.environ, **limits}
        )
    try:
        url = f"http://127.0.0.1:{port}"
        while not _healthy(url):
            if server.poll() is not None:
                raise SystemExit(f"llama-server stopped; see {log}")
            time.sleep(1)
        yield f"{url}/v1"
    finally:
        server.kill()
        server.wait()


def _healthy(url: str) -> bool:
    try:
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{url}/health").close()
    except OSError:
        return False
    return True


def _program() -> Path:
    program = Path(shutil.which("llama-server") or CACHE / "llama" / "bin" / "llama-server")
    if not program.exists():
        if not shutil.which("micromamba"):
            raise SystemExit("put llama-server, or micromamba to install it, on PATH")
        install = ["micromamba", "create", "-y", "-p", str(CACHE / "llama"), "-c", "conda-forge"]
        subprocess.run([*install, "llama.cpp=*=cpu*"], check=True)
    return program


def _weights() -> Path:
    path = CACHE / f"{MODEL}.gguf"
    if not path.exists():
        from local_model_gguf import convert

        CACHE.mkdir(parents=True, exist_ok=True)
        convert(path)
    return path
