"""adb's wire protocol, and the HTTP server that uiautomator2 runs on a phone."""

import json
import os
import shutil
import socket
import socketserver
import struct
import threading
from contextlib import contextmanager, suppress
from http.client import parse_headers
from unittest.mock import patch

from tests.standin.phone import Dropped


@contextmanager
def adb_server(**phones):
    """Serve phones by serial. Meanwhile this process and its children know no other server."""
    with _Server(("127.0.0.1", 0), _Connection) as server:
        server.phones = phones
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        settings = {
            "ANDROID_ADB_SERVER_HOST": "127.0.0.1",
            "ANDROID_ADB_SERVER_PORT": str(server.server_address[1]),
            # adbutils runs `adb start-server` whenever it cannot connect.
            "ADBUTILS_ADB_PATH": shutil.which("false"),
        }
        try:
            with patch.dict(os.environ, settings):
                os.environ.pop("ANDROID_SERIAL", None)
                yield server
        finally:
            server.shutdown()


class _Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64


class _Connection(socketserver.StreamRequestHandler):
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(Dropped, ConnectionError):
            self.host(self.command())

    def command(self):
        size = self.rfile.read(4)
        if not size:
            raise Dropped
        return self.rfile.read(int(size, 16)).decode()

    def answer(self, status, text):
        self.wfile.write(f"{status}{len(text.encode()):04x}{text}".encode())

    def host(self, request):
        phones = {serial: each for serial, each in self.server.phones.items() if each.state}
        serial = request.removeprefix("host:tport:serial:")
        if request == "host:version":
            self.answer("OKAY", "0029")
        elif request == "host:devices":
            self.answer("OKAY", "".join(f"{s}\t{each.state}\n" for s, each in phones.items()))
        elif serial == request:
            self.answer("FAIL", f"the stand-in does not know {request}")
        elif serial not in phones:
            self.answer("FAIL", f"device '{serial}' not found")
        elif phones[serial].state != "device":
            self.answer("FAIL", f"device {phones[serial].state}")
        else:
            self.wfile.write(b"OKAY" + struct.pack("<Q", 1))
            self.service(phones[serial], self.command())

    def service(self, phone, request):
        if request == "tcp:9008" and not phone.is_serving:
            return self.answer("FAIL", "closed")
        self.wfile.write(b"OKAY")
        if request == "tcp:9008":
            self.http(phone)
        elif request == "sync:":
            self.sync(phone)
        elif "app_process" in request:
            # The phone's server lives as long as the shell that started it.
            phone.is_serving = True
            self.connection.recv(1, socket.MSG_PEEK)
            phone.is_serving = False
        else:
            command, marked, _ = request.removeprefix("shell:").partition("; echo X4EXIT:$?")
            output = phone.shell(command)
            output = output.encode() if isinstance(output, str) else output
            self.wfile.write(output + b"X4EXIT:0\n" * bool(marked))
        return None

    def http(self, phone):
        path = self.rfile.readline().split()[1]
        body = self.rfile.read(int(parse_headers(self.rfile).get("Content-Length", 0)))
        reply = b"pong"
        if path != b"/ping":
            call = json.loads(body)
            reply = json.dumps({"id": 1, **phone.call(call["method"], call["params"])}).encode()
        self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(reply), reply))

    def sync(self, phone):
        kind, size = struct.unpack("<4sI", self.rfile.read(8))
        path = self.rfile.read(size).decode().partition(",")[0]
        if kind == b"STAT":
            known = (0o100644, len(phone.files[path]), 1) if path in phone.files else (0, 0, 0)
            self.wfile.write(b"STAT" + struct.pack("<III", *known))
            return
        chunks = []
        while (header := struct.unpack("<4sI", self.rfile.read(8)))[0] == b"DATA":
            chunks.append(self.rfile.read(header[1]))
        phone.files[path] = b"".join(chunks)
        self.wfile.write(b"OKAY")
