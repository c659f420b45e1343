"""Who gets in, and to what."""

import os
from http.client import HTTPConnection

import psutil
import pytest

from tests.browser.driving import temporary_server
from tests.toy_book import write_book

ROUTES = ["/", "/regles/armes.ipynb", "/_static/shell.css", "/voila/static/voila.js", "/search.html", "/searchindex.js"]


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return write_book(tmp_path_factory.mktemp("book"))


@pytest.fixture(scope="module")
def server(book):
    with temporary_server("--book", book) as server:
        yield server


def ask(server, path, method="GET", **headers):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request(method, path, headers=headers)
    response = connection.getresponse()
    return response.status, response.read().decode()


@pytest.mark.parametrize("path", ROUTES)
def test_every_route_needs_the_token(server, path):
    assert ask(server, f"{path}?token={server.token}")[0] == 200
    for query in ("", "?token=faux"):
        status, text = ask(server, path + query)
        assert (status, "Porte close" in text) == (403, True)


@pytest.mark.parametrize("path", ["/live/regles/armes.ipynb", "/api/kernels/a/channels", "/api/kernels/a"])
def test_kernels_need_the_token(server, path):
    assert ask(server, path)[0] == 403


def test_a_foreign_host_name_is_refused(server):
    assert ask(server, f"/?token={server.token}", Host="autre.invalid")[0] == 403


@pytest.mark.parametrize(
    "path",
    [
        "/regles/secret.ipynb",
        "/live/regles/secret.ipynb",
        "/_toc.yml",
        "/regles/",
        "/voila/tree",
        "/api/kernels",
        "/_static/../static/shell.css",
    ],
)
def test_only_the_listed_pages_exist(server, path):
    status, text = ask(server, f"{path}?token={server.token}")
    assert (status, "Page introuvable" in text) == (404, True)


def test_a_damaged_page_is_named_and_spares_the_others(server, book):
    (book / "regles/panne.ipynb").write_text("{", encoding="utf-8")
    status, text = ask(server, f"/regles/panne.ipynb?token={server.token}")
    assert (status, "panne.ipynb" in text, "abîmée" in text) == (500, True, True)
    assert ask(server, f"/?token={server.token}")[0] == 200


def test_it_listens_on_loopback_only(server):
    connections = psutil.Process(server.process.pid).net_connections()
    assert {one.laddr.ip for one in connections if one.status == psutil.CONN_LISTEN} == {"127.0.0.1"}


@pytest.mark.skipif(os.name != "posix", reason="file modes")
def test_the_token_is_private(server):
    assert (server.home / "exil/token").stat().st_mode & 0o777 == 0o600
