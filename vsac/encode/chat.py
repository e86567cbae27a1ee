"""One OpenAI-compatible endpoint: ask for a JSON object, and count the tokens."""

from __future__ import annotations

import json
import math
import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from vsac.diagnostics import InputError, UnavailableError

if TYPE_CHECKING:
    import openai

Message = Mapping[str, str]

_DEFAULT_TIMEOUT = 120.0
_VOTING_TEMPERATURE = 0.7
_FILTERED = "its content filter stopped it"
_ABOUT_FORMAT = re.compile(r"response.?format|json|schema|grammar|structured", re.IGNORECASE)


@dataclass(frozen=True)
class Reply:
    """A model's answer. With a `refusal`, or when `cut_off`, the text must not be used."""

    text: str
    refusal: str = ""
    cut_off: bool = False

    def json(self) -> dict[str, Any] | None:
        """The one JSON object in the text, perhaps fenced, in prose or after reasoning."""
        text = re.sub(r"\A\s*<think>.*?</think>", "", self.text, flags=re.DOTALL)
        try:
            found = json.loads(text[text.index("{") : text.rindex("}") + 1])
        except (ValueError, RecursionError):
            return None
        return found if isinstance(found, dict) else None


class Chat:
    """A model at `base_url`, or else at OPENAI_BASE_URL, or else at OpenAI."""

    def __init__(self, model: str, base_url: str | None = None, retries: int = 3) -> None:
        self.model = model
        self.usage: Counter[str] = Counter()
        self._base_url = base_url or os.environ.get("OPENAI_BASE_URL") or None
        self._key = os.environ.get("OPENAI_API_KEY", "").strip()
        self._retries = retries
        # What the endpoint turns down is dropped for the rest of the run.
        self._formats = ["json_schema", "json_object"]
        self._takes_temperature = True

    def ask(self, messages: Sequence[Message], shape: Mapping[str, Any], draw: int = 0) -> Reply:
        """Ask for an object of the JSON Schema `shape`. Draw 0 is greedy; others are sampled."""
        import openai

        while True:
            try:
                arguments = {"messages": list(messages), **self._arguments(shape, draw)}
                return self._read(self._client.chat.completions.create(**arguments))
            except openai.APIStatusError as error:
                if error.code == "content_filter":
                    return Reply("", _FILTERED)
                if not self._ask_for_less(error):
                    raise self._unavailable(_explain_status(error)) from None
            except openai.APITimeoutError:
                problem = f"gave no answer in {_timeout():g} s; VSAC_MODEL_TIMEOUT sets the limit"
                raise self._unavailable(problem) from None
            except openai.APIConnectionError:
                raise self._unavailable("cannot be reached; check OPENAI_BASE_URL") from None
            except (openai.OpenAIError, ValueError, AttributeError, LookupError, TypeError):
                # The client does not validate replies, so a proxy's web page surfaces this way.
                raise self._unavailable("did not answer with a chat completion") from None

    @cached_property
    def _client(self) -> openai.OpenAI:
        import openai

        if not (self._key or self._base_url):
            raise self._unavailable("needs OPENAI_API_KEY, or OPENAI_BASE_URL for a local server")
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError("OPENAI_API_KEY holds a character that no key has")
        if self._base_url and not re.match(r"https?://[^\s/]+\S*\Z", self._base_url):
            raise InputError("OPENAI_BASE_URL must be a URL such as http://127.0.0.1:8080/v1")
        # The client waits out rate limits and server errors itself, honouring Retry-After.
        client = openai.OpenAI(api_key=self._key or "none", base_url=self._base_url)
        return client.with_options(timeout=_timeout(), max_retries=self._retries)

    def _arguments(self, shape: Mapping[str, Any], draw: int) -> dict[str, Any]:
        arguments: dict[str, Any] = {"model": self.model}
        if self._takes_temperature:
            arguments["temperature"] = _VOTING_TEMPERATURE if draw else 0
        if self._formats:
            arguments["response_format"] = {"type": self._formats[0]}
        if "json_schema" in self._formats:
            strict = {"name": "reply", "strict": True, "schema": shape}
            arguments["response_format"]["json_schema"] = strict
        return arguments

    def _ask_for_less(self, error: openai.APIStatusError) -> bool:
        if error.status_code not in (400, 422, 500, 501):
            return False
        if self._takes_temperature and "temperature" in error.message:
            self._takes_temperature = False
        elif self._formats and _ABOUT_FORMAT.search(error.message):
            del self._formats[0]
        else:
            return False
        return True

    def _read(self, completion: Any) -> Reply:
        # A gateway has sent its 200 by the time that the model behind it fails.
        if failure := getattr(completion, "error", None):
            raise self._unavailable(f"failed: {_detail(failure)}")
        choice = completion.choices[0]
        self.usage["model calls"] += 1
        for kind in ("prompt", "completion"):
            self.usage[f"{kind} tokens"] += getattr(completion.usage, f"{kind}_tokens", 0) or 0
        refusal = _FILTERED if choice.finish_reason == "content_filter" else choice.message.refusal
        text, refused = (self._without_key(_text(s)) for s in (choice.message.content, refusal))
        return Reply(text, refused, cut_off=choice.finish_reason in ("length", "error"))

    def _unavailable(self, problem: str) -> UnavailableError:
        return UnavailableError(f"the model {self.model} {self._without_key(problem)[:500]}")

    def _without_key(self, text: str) -> str:
        # Local servers take a dummy such as "x" or "ollama", which is no secret and may be a word.
        return text.replace(self._key, "[key]") if len(self._key) >= 12 else text


def _explain_status(error: openai.APIStatusError) -> str:
    if error.status_code in (401, 403):
        # The body is left out because it quotes part of the key.
        return f"turned down the request (HTTP {error.status_code}); check OPENAI_API_KEY"
    if error.code == "insufficient_quota":
        return "cannot be used: the account's quota is spent"
    if error.status_code == 429:
        return "is still rate-limited after waiting; try again later"
    return f"failed with HTTP {error.status_code}: {_detail(error.body)}"


def _detail(body: object) -> str:
    said = body.get("message") if isinstance(body, dict) else body
    return printable(said or "")


def _text(content: Any) -> str:
    """Some endpoints give a list of parts, their reasoning among them."""
    parts = content if isinstance(content, list) else [{"type": "text", "text": content or ""}]
    return "".join(part["text"] for part in parts if part["type"] == "text")


def printable(said: object) -> str:
    """An endpoint's words on one line, with nothing that a terminal would act on."""
    return "".join(filter(str.isprintable, " ".join(str(said).split())))


def _timeout() -> float:
    text = os.environ.get("VSAC_MODEL_TIMEOUT") or str(_DEFAULT_TIMEOUT)
    try:
        seconds = float(text)
    except ValueError:
        seconds = 0
    if not 0 < seconds < math.inf:
        raise InputError(f"VSAC_MODEL_TIMEOUT must be a number of seconds, not {text!r}")
    return seconds
