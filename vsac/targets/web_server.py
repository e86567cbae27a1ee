"""Serving a folder of static files on loopback, for apps that have no server of their own."""

import importlib.util
import json
import socketserver
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from mimetypes import MimeTypes
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

from vsac.diagnostics import InputError, UnavailableError

_INJECTED = "/.vsac/inject.js"
_MAX_ENTRY_BYTES = 65536
# Python's own table: the system's may call a script plain text.
_TYPES = MimeTypes()


@dataclass
class Site:
    """A folder that is being served. `ledger` holds the JSON that its pages POST to `ledger`."""

    url: str
    ledger: list[Any] = field(default_factory=list)

    def address(self, page: str) -> str:
        """A single-page app's router knows its first page as `/`, and not as `/index.html`."""
        parts = urlsplit(urljoin(self.url, page))
        return parts._replace(path="/" if parts.path == "/index.html" else parts.path).geturl()


def find_folder(text: str, base: Path) -> Path:
    """A folder relative to `base`, or inside an installed package: `package:NAME/PATH`."""
    if not text.startswith("package:"):
        return base / text
    name, _, inside = text.removeprefix("package:").partition("/")
    # A dotted name would make Python import, and so run, its parent.
    if not name.isidentifier():
        raise InputError(f"{text}: expected the name of a top-level Python package")
    found = importlib.util.find_spec(name)
    if found is None or not found.submodule_search_locations:
        raise UnavailableError(f"{text}: the Python package {name} is not installed")
    return Path(found.submodule_search_locations[0], inside)


@contextmanager
def serve(folder: Path, inject: str | None = None) -> Iterator[Site]:
    """Serve the folder on a free port. `inject` is a script to run at the end of each page."""
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder to serve")
    with _Server(folder.resolve(), inject) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server.site
        finally:
            server.shutdown()


class _Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, folder: Path, inject: str | None) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.inject = inject
        port = self.server_address[1]
        self.hosts = (f"127.0.0.1:{port}", f"localhost:{port}")
        self.site = Site(f"http://{self.hosts[0]}/")

    def file(self, path: str) -> Path | None:
        """The file at a URL's path, unless it is hidden or outside the folder."""
        with suppress(OSError, ValueError):
            file = self.folder / unquote(path).lstrip("/")
            file = (file / "index.html" if file.is_dir() else file).resolve()
            hidden = any(part.startswith(".") for part in file.relative_to(self.folder).parts)
            if file.is_file() and not hidden:
                return file
        return None


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def handle(self) -> None:
        # A browser that closes mid-request is no fault of ours.
        with suppress(ConnectionError):
            super().handle()

    def parse_request(self) -> bool:
        if not super().parse_request():
            return False
        # Another name for this port is a web page trying to read the folder by DNS rebinding.
        if self.headers["Host"] not in self.server.hosts:
            self.send_error(HTTPStatus.FORBIDDEN)
            return False
        return True

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        inject = self.server.inject
        if path == _INJECTED and inject:
            self._reply(inject.encode(), "text/javascript; charset=utf-8")
        elif file := self.server.file(path) or self._app_page():
            body = file.read_bytes()
            kind = _TYPES.guess_type(file.name)[0] or "application/octet-stream"
            if inject and kind == "text/html":
                body += f'<script src="{_INJECTED}"></script>'.encode()
            self._reply(body, kind)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _app_page(self) -> Path | None:
        """A single-page app has routes that are no files. A missing script is still missing."""
        return self.server.file("/") if "text/html" in self.headers.get("Accept", "") else None

    def do_POST(self) -> None:
        if not urlsplit(self.path).path.endswith("/ledger"):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        try:
            length = int(self.headers["Content-Length"] or 0)
            entry = json.loads(self.rfile.read(length if 0 < length <= _MAX_ENTRY_BYTES else 0))
        except (ValueError, RecursionError):
            self.send_error(HTTPStatus.BAD_REQUEST, "Expected JSON of at most 64 KiB")
            return
        self.server.site.ledger.append(entry)
        self._reply(b"{}", "application/json")

    def _reply(self, body: bytes, kind: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet: the terminal belongs to the run's progress."""
