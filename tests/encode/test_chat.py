import socket

import pytest

from tests.encode.scripted import HANG, fails, says
from vsac.diagnostics import InputError, UnavailableError
from vsac.encode.chat import Chat, Reply

KEY = "sk-test-0123456789abcdef"
SHAPE = {"type": "object"}


def ask(chat=None, draw=0):
    return (chat or Chat("m")).ask([{"role": "user", "content": "hi"}], SHAPE, draw)


def test_asks_for_structured_output_and_counts_tokens(endpoint):
    endpoint.script = [says({"a": 1}), says({"a": 2})]
    chat = Chat("m")
    assert [ask(chat).json(), ask(chat, draw=1).json()] == [{"a": 1}, {"a": 2}]
    assert endpoint.requests[0]["response_format"] == {
        "type": "json_schema",
        "json_schema": {"name": "reply", "strict": True, "schema": SHAPE},
    }
    assert [request["temperature"] for request in endpoint.requests] == [0, 0.7]
    assert chat.usage == {"model calls": 2, "prompt tokens": 200, "completion tokens": 20}


def test_falls_back_to_json_mode_then_plain_text_and_remembers(endpoint):
    refused = fails(400, "response_format is not supported")
    endpoint.script = [refused, refused, says("{}"), says("{}")]
    chat = Chat("m")
    ask(chat), ask(chat)
    formats = [request.get("response_format", {}).get("type") for request in endpoint.requests]
    assert formats == ["json_schema", "json_object", None, None]


def test_drops_a_temperature_that_the_model_does_not_take(endpoint):
    endpoint.script = [fails(400, "Unsupported value: 'temperature'"), says("{}")]
    ask()
    assert "temperature" not in endpoint.requests[1]
    assert endpoint.requests[1]["response_format"]["type"] == "json_schema"


def test_waits_out_a_rate_limit_and_a_server_error(endpoint):
    endpoint.script = [fails(429, "slow down"), fails(503, "loading"), says({"a": 1})]
    assert ask().json() == {"a": 1}


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ([fails(429, "slow down")] * 4, "still rate-limited"),
        ([fails(429, "no money", "insufficient_quota")] * 4, "quota is spent"),
        ([fails(401, f"Incorrect API key: {KEY[:12]}***")], "check OPENAI_API_KEY"),
        ([fails(400, f"bad header Bearer {KEY}")], r"HTTP 400: bad header Bearer \[key\]"),
        ([fails(404, "no such model")], "HTTP 404: no such model"),
        ([(200, "<html>Sign in</html>")], "did not answer with a chat completion"),
        ([(200, {"error": {"message": f"{KEY} is\x1b busy"}})], r"failed: \[key\] is busy"),
        ([(200, {"choices": []})], "did not answer with a chat completion"),
    ],
)
def test_failures_are_named_and_hold_no_key(endpoint, monkeypatch, script, message):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    endpoint.script = list(script)
    with pytest.raises(UnavailableError, match=message) as caught:
        ask()
    assert endpoint.authorization == f"Bearer {KEY}"
    assert KEY[:12] not in str(caught.value)


def test_a_key_echoed_in_a_reply_goes_no_further(endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    endpoint.script = [says({"a": KEY})]
    assert ask().json() == {"a": "[key]"}


def test_time_out(endpoint, monkeypatch):
    monkeypatch.setenv("VSAC_MODEL_TIMEOUT", "0.1")
    endpoint.script = [HANG]
    with pytest.raises(UnavailableError, match=r"no answer in 0\.1 s"):
        ask(Chat("m", retries=0))


def test_a_server_that_is_not_listening():
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{ours.getsockname()[1]}/v1"
        with pytest.raises(UnavailableError, match="cannot be reached"):
            ask(Chat("m", url, retries=0))


@pytest.mark.parametrize(
    ("name", "value"),
    [("VSAC_MODEL_TIMEOUT", "soon"), ("VSAC_MODEL_TIMEOUT", "nan"), ("OPENAI_API_KEY", "“k”")],
)
def test_bad_settings_are_named(endpoint, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(InputError, match=name):
        ask()


def test_refusals_and_cut_off_replies_are_marked(endpoint):
    endpoint.script = [says(None, refusal="No."), says("", "content_filter"), says("{}", "length")]
    assert ask().refusal == "No."
    assert "content filter" in ask().refusal
    assert ask().cut_off
    endpoint.script = [fails(400, "The JSON prompt was filtered", "content_filter")]
    assert "content filter" in ask().refusal


def test_content_in_parts_is_read_without_its_reasoning(endpoint):
    status, body = says(None)
    parts = [{"type": "thinking", "thinking": '{"a": 0}'}, {"type": "text", "text": '{"a": 1}'}]
    body["choices"][0]["message"]["content"] = parts
    endpoint.script = [(status, body)]
    assert ask().json() == {"a": 1}


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ('Here:\n```json\n{"a": "}"}\n```', {"a": "}"}),
        ('<think>{"a": 0}?</think>{"a": 1}', {"a": 1}),
        ('{"a": 0} or {"a": 1}', None),
        ('{"a": ', None),
        ("", None),
    ],
)
def test_finds_the_one_object_in_a_reply(text, found):
    assert Reply(text).json() == found
