"""A shared table, from the players' phones and from the game master's laptop."""

import asyncio
import json
import os
import re
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import Queue
from types import SimpleNamespace
from uuid import uuid4

import psutil
import pytest
from playwright.sync_api import expect
from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect

from exil_core.campaign import fights
from exil_widgets.cli import announce
from exil_widgets.contents import read_book
from exil_widgets.server.players import PlayersServer
from tests.browser import driving
from tests.browser.relay import Relay
from tests.browser.sharing import MARKER, SECRET_PDEF, SECRET_PDS, SharedTable, listening, sit, views
from tests.browser.table import GameMaster
from tests.toy_book import code, write_book, write_notebook

WITHHELD = [
    name
    for name in read_book().pages
    if name.startswith(("table/", "relecture/")) and name not in ("table/place", "table/second-ecran")
]
PATIENCE = {"timeout": 30_000}


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    with SharedTable(tmp_path_factory.mktemp("table")) as table:
        yield table
    assert table.errors == ""


def assert_no_secret(page, table):
    received = "".join([page.content(), *page.frames_received])
    assert [word for word in (MARKER, str(table.home), "site-packages", table.token) if word in received] == []
    assert views(page)
    for view in [*views(page), page.locator(".exil-seat").evaluate("seat => seat.outerHTML")]:
        assert not re.search(rf"\b({SECRET_PDEF}|{SECRET_PDS})\b", view)


def test_a_round_from_a_phone(table, new_page, open_page):
    phone = sit(new_page(width=360, has_touch=True), table.link("Jarc"))
    master = GameMaster(open_page("table/combat", table))
    assert master.texts(".fight-split", "Chef de bande") == [f"4 / {SECRET_PDEF}"]
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    assert "/place/" not in phone.url

    phone.get_by_role("button", name="Poff 9, Pdef 3").tap()
    expect(master.row("Jarc")).to_contain_text("A déclaré")
    master.press("prendre")
    expect(phone.locator(".seat-order li").first).to_contain_text("Jarc")
    expect(phone.locator(".seat-fight")).to_contain_text(re.compile("À vous d.agir"))
    assert master.texts(".fight-split", "Jarc") + master.texts(".fight-split", "Rhys") == ["9 / 3", "6 / 6"]

    with master.page.context.expect_page() as opened:  # one click turns the second screen round
        master.page.locator(".sharing-strip a").click()
    screen = opened.value
    driving.wait_until_live(screen)
    expect(screen.locator(".seat-order li", has_text="Chef de bande")).to_contain_text("Sérieux")
    assert not re.search(rf"{MARKER}|Pdef|%|\b{SECRET_PDEF}\b|\b{SECRET_PDS}\b", screen.locator("main").inner_text())

    master.press("passer", "tour")  # the hidden rifleman's turn
    expect(phone.locator(".seat-fight")).to_contain_text("Tour 2")
    assert_no_secret(phone, table)
    assert phone.errors == []

    master.on_row(MARKER, "eye")
    for page in (phone, screen):
        expect(page.locator(".seat-order")).to_contain_text(MARKER)
    assert MARKER in "".join(phone.frames_received)
    master.press("annuler")


def test_the_screen_s_link_and_a_chapter_keep_the_secrets(table, new_page):
    page = sit(new_page(), table.link(""))
    expect(page.locator(".seat-order li")).to_have_count(7)
    assert_no_secret(page, table)
    page.goto(f"{table.players_origin}/regles/armes.ipynb")
    driving.wait_until_live(page)
    assert "Rapière" in "".join(page.frames_received)
    assert MARKER not in "".join([page.content(), *page.frames_received])


@pytest.mark.parametrize(
    "path", ["/", "/table/place.ipynb", "/_static/shell.css", "/live/table/place.ipynb", "/place/x"]
)
def test_no_link_no_entry(table, path):
    wrong = {"Cookie": f"exil-place-{table.players_port}=faux"}
    for query, headers in (("", {}), ("", wrong), (f"?token={table.token}", {}), ("?token=unused", {})):
        assert table.ask(path + query, headers)[0] == 403


def test_a_link_opens_no_game_master_s_page_and_no_file(table):
    cookie = table.cookie("Jarc")
    pages = [f"{live}/{name}.ipynb" for name in WITHHELD for live in ("", "/live")]
    files = ["/_toc.yml", "/partie.exil", "/api/contents", "/api/kernels", "/files/_toc.yml", "/_static/../cli.py"]
    assert {table.ask(path, cookie)[0] for path in (*pages, *files, "/regles/../table/combat.ipynb")} == {404}
    assert table.ask(f"/?token={table.secret('Jarc')}", cookie, table.port)[0] == 403
    for path in ("/", "/searchindex.js", "/regles/tactique.ipynb", "/table/place.ipynb"):
        status, text = table.ask(path, cookie)
        assert (status, [name for name in WITHHELD if f"{name}.ipynb" in text]) == (200, [])
    assert "Mener une partie" not in table.ask("/", cookie)[1]


async def connect(table, name, path="/live/table/place.ipynb"):
    address = table.players_origin.replace("http", "ws") + path
    return await websocket_connect(HTTPRequest(address, headers=table.cookie(name)))


async def first_news(socket):
    while not (news := json.loads(await socket.read_message())):
        pass
    return news


def request(kind, **content):
    header = {"msg_id": uuid4().hex, "msg_type": kind, "session": "test", "version": "5.3"}
    return json.dumps({"header": header, "parent_header": {}, "metadata": {}, "content": content, "channel": "shell"})


async def kinds_until_reply(channels):
    """The kinds of message that arrive before the kernel has answered one more question."""
    await channels.write_message(request("comm_info_request"))
    kinds = []
    while "comm_info_reply" not in kinds:
        kinds.append(json.loads(await channels.read_message())["header"]["msg_type"])
    return kinds


def run(visit):
    with ThreadPoolExecutor() as aside:  # Playwright holds this thread's event loop.
        return aside.submit(asyncio.run, asyncio.wait_for(visit, 60)).result()


def test_a_link_runs_no_code_and_reaches_no_other_kernel(table, tmp_path):
    proof = tmp_path / "proof"

    async def visit():
        tab = await connect(table, "Rhys")
        kernel = f"/api/kernels/{(await first_news(tab))['config']['kernelId']}"
        assert "outputs" in await first_news(tab)
        assert [table.ask(kernel + end, table.cookie("Isaac"))[0] for end in ("", "/channels")] == [404, 404]
        assert table.ask(kernel, table.cookie("Rhys"))[0] == 200
        channels = await connect(table, "Rhys", f"{kernel}/channels?session_id=test")
        await channels.write_message(request("execute_request", code=f"open({str(proof)!r}, 'w')", silent=False))
        await kinds_until_reply(channels)
        tab.close()
        channels.close()

    run(visit())
    assert not proof.exists()


def test_neither_a_print_nor_a_file_s_name_reaches_a_player(tmp_path):
    book = write_book(tmp_path / "book")
    (book / "regles/panne.ipynb").write_text("{", encoding="utf-8")
    chatter = """import asyncio
def chat():
    print("secret", flush=True)
    asyncio.get_running_loop().call_later(0.02, chat)
chat()"""
    write_notebook(book / "regles/armes.ipynb", "# Bavarde", code(chatter))

    async def listen():
        tab = await connect(table, "Rhys", "/live/regles/armes.ipynb")
        kernel = (await first_news(tab))["config"]["kernelId"]
        await first_news(tab)
        channels = await connect(table, "Rhys", f"/api/kernels/{kernel}/channels?session_id=test")
        kinds = await kinds_until_reply(channels)
        await asyncio.sleep(0.3)
        return kinds + await kinds_until_reply(channels)

    with SharedTable(tmp_path, "--book", book) as table:
        status, text = table.ask("/regles/panne.ipynb", table.cookie("Rhys"))
        assert (status, str(tmp_path) in text) == (500, False)
        assert "stream" not in run(listen())


def test_one_link_cannot_take_every_place(table, new_page):
    page = new_page(width=360)
    page.goto(table.link("Isaac"))
    page.goto(f"{table.players_origin}/search.html")
    opening = """(count) => Promise.all(Array.from({length: count}, () => new Promise((answered) => {
        new WebSocket(`ws://${location.host}/live/table/place.ipynb`).onmessage = ({data}) => answered(data);
    })))"""
    page.evaluate(opening, PlayersServer.most_tabs_per_link)
    further = page.context.new_page()
    further.goto(f"{table.players_origin}/table/place.ipynb")
    expect(further.get_by_text("Trop de pages sont ouvertes")).to_be_visible()
    assert table.ask(f"/table/combat.ipynb?token={table.token}", port=table.port)[0] == 200
    page.close()
    expect(further.locator(".seat-head:visible")).to_contain_text("Isaac", **PATIENCE)


def test_a_phone_comes_back_and_new_links_end_the_old(table, new_page, open_page):
    old = table.cookie("Mattheüs")
    with Relay(SimpleNamespace(port=table.players_port)) as relay:
        link = table.link("Mattheüs").replace(str(table.players_port), str(relay.server_address[1]), 1)
        phone = sit(new_page(width=360), link)
        relay.flowing.clear()
        master = open_page("table/partage", table)
        table.campaign.act(fights.adjust, table.scene, table.ids["Mattheüs"], pds=17)
        expect(phone.locator("html")).to_have_attribute("data-state", "lost", **PATIENCE)
        relay.flowing.set()
        expect(phone.locator(".seat-head:visible")).to_contain_text(re.compile(r"17\sPdS"), **PATIENCE)

        expect(master.locator(".sharing-cards a").nth(2)).to_have_text(table.link("Mattheüs"))
        master.get_by_role("button", name="Remplacer tous les liens").click()
        expect(phone.locator("h1")).to_have_text("Porte close", **PATIENCE)
    table.campaign.undo()
    assert (table.ask("/", old)[0], table.ask("/", table.cookie("Mattheüs"))[0]) == (403, 200)


def test_unshared_a_private_file_opens_the_book_and_all_stays_on_loopback(server, new_page, monkeypatch):
    opened = Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    announce(False, server.url("table/second-ecran"))
    address = opened.get(timeout=5)
    assert (address.startswith("file:"), server.token in address) == (True, False)
    assert os.name != "posix" or Path(address.removeprefix("file://")).stat().st_mode & 0o777 == 0o600
    page = new_page()
    page.goto(address, wait_until="commit")
    page.locator("html[data-state=live]").wait_for()
    assert page.reload().status == 200
    driving.wait_until_live(page)
    main = psutil.Process(server.process.pid)
    assert [one.port for one in listening(main)] == [server.port]
    newest = max(server.kernels(), key=psutil.Process.create_time)
    assert [{one.ip for one in listening(process)} for process in (main, newest)] == [{"127.0.0.1"}] * 2
