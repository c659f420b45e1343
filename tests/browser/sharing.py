"""A shared table on loopback, and phones whose every byte received is recorded."""

import json
import re
from dataclasses import replace
from http.client import HTTPConnection

import psutil

from exil_core import Character
from exil_core.campaign import Campaign, Line, fights, line_up
from exil_core.campaign.documents import SCENES
from exil_core.campaign.sample import sample_campaign
from exil_core.campaign.scenes import fight_of
from exil_core.campaign.seats.lobby import Lobby
from exil_core.rules.combat.fight import start_round
from exil_core.rules.equipment import Weapon, catalogue
from exil_core.text import _
from exil_widgets.seats.links import lobby_of
from tests.browser import driving

MARKER, SECRET_PDEF, SECRET_PDS = "Zorglub", 47, 13
# Over plain HTTP, a phone's browser has none of these. On loopback it would.
INSECURE = "delete Crypto.prototype.randomUUID; delete Crypto.prototype.subtle; delete Navigator.prototype.clipboard"


def _add_secrets(state):
    blade = replace(next(iter(catalogue(Weapon, state.rules))), name=f"Lame de {MARKER}")
    state.rules = state.rules.but(additions=[blade], figures={"melee_weapons.rapiere.lethality": 1})
    state.save(replace(state.characters[0], notes={"Secret": f"Fils de {MARKER}"}))
    return Line(_("{name}", name=MARKER))


def ambush(campaign):
    """The sample party against two thugs, a chief and a hidden rifleman who acts first. Gives the scene and the ids."""
    sample_campaign(campaign).act(_add_secrets)
    campaign.act(line_up.open_fight, f"Le piège de {MARKER}")
    scene, (thug, chief, _rifleman) = campaign.state.all(SCENES)[-1].id, campaign.state.shelf
    campaign.act(line_up.muster, scene, thug.id, 2)
    campaign.act(line_up.muster, scene, chief.id)
    campaign.act(line_up.muster, scene, Character(MARKER, {"Tireur": 11}, weapon="Fusil militaire"), hidden=True)
    ids = {each.name: each.id for each in fight_of(campaign.state, scene).combatants}
    campaign.act(fights.declare_splits, scene, {ids[MARKER]: 13, ids["Malandrin 1"]: 8, ids["Malandrin 2"]: 8})
    campaign.act(fights.play, scene, start_round)
    campaign.act(fights.adjust, scene, ids["Chef de bande"], pdef=SECRET_PDEF, pds=SECRET_PDS)
    return scene, ids


class SharedTable(driving.Server):
    def __init__(self, home, *arguments, fill=ambush):
        self.campaign = Campaign(home / "partie.exil")
        self.scene, self.ids = fill(self.campaign)
        super().__init__(home, "--share", "--host", "127.0.0.1", "--campaign", self.campaign.file.path, *arguments)
        (self.players_port,) = {one.port for one in listening(psutil.Process(self.process.pid))} - {self.port}
        self.players_origin = f"http://127.0.0.1:{self.players_port}"
        self.lobby = Lobby(self.home / "exil/partage" / lobby_of(self.campaign.file.path).path.name)

    def secret(self, name):
        """The second screen's, for an empty name."""
        self.campaign.refresh()
        holder = next(one.id for one in self.campaign.state.characters if one.name == name) if name else 0
        return self.lobby.issue(self.campaign)[holder]

    def link(self, name):
        return f"{self.players_origin}/place/{self.secret(name)}"

    def cookie(self, name):
        return {"Cookie": f"exil-place-{self.players_port}={self.secret(name)}"}

    def ask(self, path, headers=None, port=None):
        connection = HTTPConnection("127.0.0.1", port or self.players_port)
        connection.request("GET", path, headers=headers or {})
        response = connection.getresponse()
        return response.status, response.read().decode()


def listening(process):
    return [one.laddr for one in process.net_connections() if one.status == psutil.CONN_LISTEN]


def sit(page, link):
    """Open a link. `page.frames_received` then holds each websocket frame."""
    page.frames_received = []

    def record(socket):
        socket.on("framereceived", lambda data: page.frames_received.append(_text(data)))

    page.add_init_script(INSECURE)
    page.on("websocket", record)
    page.goto(link)
    driving.wait_until_live(page)
    return page


def views(page):
    """The words of each view that a panel was sent."""
    pieces = [piece for frame in page.frames_received for piece in re.findall(r'"html": ?("(?:[^"\\]|\\.)*")', frame)]
    return [json.loads(piece) for piece in pieces]


def _text(data):
    return data if isinstance(data, str) else data.decode(errors="replace")
