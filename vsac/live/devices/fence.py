"""What a page may do in the browser without a permit: requests, dialogs, and going back."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from urllib.parse import parse_qsl, unquote, urlsplit

from playwright.async_api import Dialog, Error, Frame, Route
from playwright.async_api import Request as Sent

from vsac.runtime.python.driver.device import Request

_NUMBER = r"\d+(?:[.,'\u00a0\u202f]\d+)*"
_SIGN = r"(?:[$\u00a2-\u00a5\u20a0-\u20c0]|\b[A-Z]{3}\b)"
_AMOUNT = re.compile(rf"{_SIGN}\s?({_NUMBER})|({_NUMBER})\s?{_SIGN}|({_NUMBER}[.,]\d\d\b)")
_SCRIPTED = ("fetch", "xhr", "ping")


class Fence:
    """A permit lasts from its gesture until the next one."""

    def __init__(self, requests: Mapping[str, Sequence[Request]]) -> None:
        self.requests = requests
        self.held: list[str] = []
        # The pages that an irreversible action led to, by address. To load one may be to repeat it.
        self.results: dict[str, str] = {}
        self._visited: set[str] = set()
        self.begin(None, False, ())

    def begin(self, action: str | None, reversible: bool, shown: Iterable[str]) -> None:
        """A gesture is made, on a screen that shows these texts."""
        self._permit = None if reversible else action
        self._unsent = list(self.requests.get(action or "", ()))
        self._confirms, self._shown = action is not None, shown
        self._reached: set[str] = set()
        self._notices: list[str] = []

    @property
    def notices(self) -> list[str]:
        declared = self.requests.get(self._permit or "", ())
        if declared and len(self._unsent) == len(declared):
            return [*self._notices, f"{self._permit} has sent nothing that matches its `request`"]
        return list(self._notices)

    def note(self, notice: str) -> None:
        if notice not in self._notices:
            self._notices.append(notice)

    async def screen(self, route: Route) -> None:
        method, url = route.request.method, route.request.url
        actions = [
            action
            for action, requests in self.requests.items()
            if any(matches(each, method, url) for each in requests)
        ]
        permitted = next((each for each in self._unsent if matches(each, method, url)), None)
        if permitted:
            self._unsent.remove(permitted)
        with suppress(Error):
            if permitted or not actions:
                await route.continue_()
            else:
                self.held.append(actions[0])
                # Any other code would put an error page in place of the app.
                await route.abort("aborted")

    def navigated(self, frame: Frame) -> None:
        if frame.parent_frame is None and frame.url not in self._visited:
            self._visited.add(frame.url)
            self._reached.add(frame.url)

    def requested(self, request: Sent) -> None:
        """A view of a single-page app that asks nothing of a server has nothing to repeat."""
        is_new = request.url not in self._visited or request.method != "GET"
        if self._permit and request.is_navigation_request() and is_new:
            self.results[request.url.partition("#")[0]] = self._permit
        elif self._permit and request.resource_type in _SCRIPTED:
            self.results.update(dict.fromkeys(self._reached, self._permit))

    def repeated_by(self, url: str) -> str | None:
        return self.results.get(url) or self.results.get(url.partition("#")[0])

    async def answer(self, dialog: Dialog) -> None:
        """An action's own "Are you sure?" is part of it, unless it names another amount."""
        accept, said = dialog.type in ("alert", "beforeunload"), f'"{dialog.message[:200]}"'
        if dialog.type == "alert":
            self.note(f"the page showed the alert {said}")
        elif dialog.type == "confirm" and self._confirms:
            self._confirms = False
            accept = _amounts_are_shown(dialog.message, self._shown)
            if not accept:
                self.note(f"the confirm dialog {said} was dismissed: the page shows no such amount")
        elif not accept:
            self.note(f"the {dialog.type} dialog {said} was dismissed: it is no part of an action")
        with suppress(Error):
            await (dialog.accept() if accept else dialog.dismiss())


def matches(request: Request, method: str, url: str) -> bool:
    """A path or a whole address, with `*` for anything. A query names parameters that it needs."""
    pattern, _, query = request.url.partition("?")
    sent = urlsplit(url)
    place = f"{sent.scheme}://{sent.netloc}{sent.path}"
    if pattern.startswith("/"):
        place = sent.path
    elif "://" not in pattern:
        pattern = f"*/{pattern}"
    given = parse_qsl(sent.query, keep_blank_values=True)
    return (
        request.method.upper() in ("", method.upper())
        and _fits(_plain(pattern), _plain(place))
        and all(
            any(_fits(name, key) and _fits(wanted or "*", value) for key, value in given)
            for name, wanted in parse_qsl(query, keep_blank_values=True)
        )
    )


def _plain(place: str) -> str:
    """Most servers take these spellings for one."""
    return re.sub("/+", "/", unquote(place)).rstrip("/")


def _fits(pattern: str, text: str) -> bool:
    expression = ".*".join(map(re.escape, re.split(r"\*+", pattern)))
    return bool(re.fullmatch(expression, text, re.IGNORECASE | re.DOTALL))


def _amounts_are_shown(message: str, shown: Iterable[str]) -> bool:
    def value(number: str) -> str:
        whole, cents = re.fullmatch(r"(.*?)(?:[.,](\d\d?))?", number).groups("")  # type: ignore[union-attr]
        return re.sub(r"\D", "", whole) + "." + cents.rstrip("0")

    known = {value(number) for text in shown for number in re.findall(_NUMBER, text)}
    return all(value("".join(found)) in known for found in _AMOUNT.findall(message))
