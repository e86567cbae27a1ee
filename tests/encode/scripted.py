"""A loopback server that speaks the chat-completions API from a script."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HANG = object()


def says(content, finish="stop", refusal=None):
    text = content if content is None or isinstance(content, str) else json.dumps(content)
    message = {"role": "assistant", "content": text, "refusal": refusal}
    choice = {"index": 0, "message": message, "finish_reason": finish}
    return 200, {"choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": 10}}


def fails(status, message, code=None):
    return status, {"error": {"message": message, "code": code}}


def drafts(*rules, questions=()):
    """A draft whose rules all cover the first sentence, unless given as (rule, sentences)."""
    pairs = [(rule, [1]) if isinstance(rule, str) else rule for rule in rules]
    listed = [{"rule": rule, "sentences": numbers} for rule, numbers in pairs]
    return says({"rules": listed, "questions": list(questions)})


AGREES = says({"same": True, "differences": []})


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        server.authorization = self.headers["Authorization"]
        step = server.script.pop(0) if server.script else fails(404, "the script has run out")
        if step is HANG:
            server.stopping.wait()
            return
        status, body = step
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if body is str(body) else "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.script, server.requests, server.stopping = [], [], threading.Event()
    server.url = f"http://127.0.0.1:{server.server_port}/v1"
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield server
    finally:
        server.stopping.set()
        server.shutdown()
        server.server_close()
