"""Serving the developer library: lines of JSON over TCP, and over WebSocket on the next port."""

import ipaddress
import json
import socket
import socketserver
import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response
from websockets.sync.server import ServerConnection, serve

from vsac.diagnostics import InputError, UnavailableError
from vsac.live.guard.apps import MAX_MESSAGE_BYTES, Connection, ProtocolError, Referee, Send

TOKEN_VARIABLE = "VSAC_GUARD_TOKEN"
MAX_CONNECTIONS = 32
HELLO_SECONDS = 5.0


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


@contextmanager
def listening(referee: Referee, host: str, port: int) -> Iterator[tuple[int, int]]:
    """Gives the TCP port and the WebSocket port. With port 0, any two that are free."""
    if not is_loopback(host) and referee.token is None:
        raise InputError(f"{host} is not loopback, so apps must show a token; set {TOKEN_VARIABLE}")
    places = threading.BoundedSemaphore(MAX_CONNECTIONS)

    class Lines(socketserver.StreamRequestHandler):
        disable_nagle_algorithm = True

        def handle(self) -> None:
            with _place(places) as found, suppress(OSError):
                if found:
                    _serve_lines(referee, self.connection)

    class Server(socketserver.ThreadingTCPServer):
        address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        allow_reuse_address = daemon_threads = True
        block_on_close = False

    def frames(peer: ServerConnection) -> None:
        with _place(places) as found, suppress(ConnectionClosed, TimeoutError):
            if found:
                _serve_frames(referee, peer)

    def check_origin(peer: ServerConnection, request: Request) -> Response | None:
        # Any site that the user has open could otherwise reach this port.
        with suppress(ValueError):
            origins = request.headers.get_all("Origin")
            if referee.token or all(is_loopback(urlsplit(o).hostname or "") for o in origins):
                return None
        return peer.respond(HTTPStatus.FORBIDDEN, "A page that is not local needs a token.\n")

    with ExitStack() as stack:
        try:
            lines = stack.enter_context(Server((host, port), Lines))
            address = (host, port and port + 1)
            plug = socket.create_server(address, family=Server.address_family)
        except OSError as error:
            raise UnavailableError(f"cannot listen on {host}:{port}: {error.strerror}") from None
        web = serve(frames, sock=plug, process_request=check_origin, max_size=MAX_MESSAGE_BYTES)
        threading.Thread(target=lines.serve_forever, args=(0.05,), daemon=True).start()
        threading.Thread(target=web.serve_forever, daemon=True).start()
        stack.callback(lines.shutdown)
        stack.callback(web.shutdown)
        yield lines.server_address[1], plug.getsockname()[1]


@contextmanager
def _place(places: threading.BoundedSemaphore) -> Iterator[bool]:
    found = places.acquire(blocking=False)
    try:
        yield found
    finally:
        if found:
            places.release()


@contextmanager
def _connected(referee: Referee, send: Send) -> Iterator[Connection]:
    connection = Connection(referee, send)
    try:
        yield connection
    except ProtocolError as error:
        referee.log(f"warning: a connection was closed: {error}")
        send({"error": str(error)})
    finally:
        connection.close()


def _serve_lines(referee: Referee, peer: socket.socket) -> None:
    writing = threading.Lock()

    def send(message: Mapping[str, object]) -> None:
        with writing, suppress(OSError):
            peer.sendall(json.dumps(message).encode() + b"\n")

    with _connected(referee, send) as connection, peer.makefile("rb") as stream:
        while True:
            peer.settimeout(None if connection.admitted else HELLO_SECONDS)
            line = stream.readline(MAX_MESSAGE_BYTES + 1)
            if len(line) > MAX_MESSAGE_BYTES:
                raise ProtocolError(f"a message is longer than {MAX_MESSAGE_BYTES} bytes")
            if not line.endswith(b"\n"):
                return
            if line.strip():
                connection.receive(line)


def _serve_frames(referee: Referee, peer: ServerConnection) -> None:
    def send(message: Mapping[str, object]) -> None:
        with suppress(ConnectionClosed):
            peer.send(json.dumps(message))

    with _connected(referee, send) as connection:
        while True:
            connection.receive(peer.recv(None if connection.admitted else HELLO_SECONDS))
