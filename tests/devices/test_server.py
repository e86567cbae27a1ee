from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from vsac.diagnostics import InputError, UnavailableError
from vsac.targets.web_server import find_folder, serve


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "secret.txt").write_text("secret")
    folder = tmp_path / "my app"
    folder.mkdir()
    (folder / "index.html").write_text("<p>Hi")
    (folder / "café.js").write_text("1")
    (folder / ".env").write_text("secret")
    (folder / "link.txt").symlink_to(tmp_path / "secret.txt")
    return folder


def ask(site, method, path, body=None, **headers):
    connection = HTTPConnection(urlsplit(site.url).netloc)
    connection.request(method, path, body, headers)
    response = connection.getresponse()
    answer = response.status, response.read().decode()
    connection.close()
    return answer


def test_files_are_served_on_loopback(folder):
    with serve(folder) as site:
        assert site.url.startswith("http://127.0.0.1:")
        assert ask(site, "GET", "/?bug=x") == (200, "<p>Hi")
        assert ask(site, "GET", "/caf%C3%A9.js") == (200, "1")


def test_nothing_hidden_or_outside_the_folder_is_served(folder):
    paths = ["/../secret.txt", "/%2e%2e/secret.txt", "/link.txt", "/.env", "/%00", "/missing"]
    with serve(folder) as site:
        assert {ask(site, "GET", path)[0] for path in paths} == {404}
        assert ask(site, "GET", "/", Host="rebound.example")[0] == 403


def test_a_script_is_added_to_pages_only(folder):
    with serve(folder, inject="seed('</script>')") as site:
        source = ask(site, "GET", "/")[1].split('"')[1]
        assert ask(site, "GET", source) == (200, "seed('</script>')")
        assert ask(site, "GET", "/caf%C3%A9.js") == (200, "1")


def test_the_ledger_keeps_json_and_outlives_the_server(folder):
    with serve(folder) as site:
        assert ask(site, "POST", "/ledger", '{"action": "Pay"}')[0] == 200
        assert ask(site, "POST", "/ledger", "{")[0] == 400
        assert ask(site, "POST", "/ledger", **{"Content-Length": "9999999"})[0] == 400
        assert ask(site, "POST", "/other")[0] == 404
    assert site.ledger == [{"action": "Pay"}]


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(InputError, match="nowhere"), serve(tmp_path / "nowhere"):
        pass


def test_a_folder_is_relative_or_in_a_package():
    assert find_folder("app", Path("specs")) == Path("specs/app")
    assert (find_folder("package:vsac/live/devices/page", Path()) / "main.js").is_file()
    with pytest.raises(UnavailableError, match="no_such_package is not installed"):
        find_folder("package:no_such_package/html", Path())
    with pytest.raises(InputError, match="top-level"):
        find_folder("package:os.path/html", Path())


def test_a_single_page_app_gets_its_page_for_any_route_but_not_for_a_script(folder):
    with serve(folder) as site:
        for path in ("/cart.html", "/orders/7", "/.env"):
            assert ask(site, "GET", path, Accept="text/html,*/*") == (200, "<p>Hi")
        assert ask(site, "GET", "/missing.js", Accept="*/*")[0] == 404
        assert site.address("index.html?bug=x") == f"{site.url}?bug=x"
