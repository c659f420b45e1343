"""The game master's side of the players' seats: their links, and the splits that they have declared."""

import os
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from exil_core.campaign.seats.declarations import waiting
from exil_core.campaign.seats.lobby import SCREEN, Declaration, Lobby
from exil_core.campaign.seats.sights import players, shown_scene
from exil_core.engine.errors import ExilError
from exil_core.text import _
from exil_widgets.html import macros
from exil_widgets.links import page_url
from exil_widgets.parts.fields import Label
from exil_widgets.parts.views import link, note
from exil_widgets.seats.links import DOOR, SCREEN_PAGE, SHARE_VARIABLE, lobby_of
from exil_widgets.table.dashboard import dashboard
from exil_widgets.table.desk import Desk, Offer

RENEW, ALONE = "renouveler", "seul"


class Link(NamedTuple):
    holder: int
    name: Label
    url: str
    code: Markup
    declared: bool


def declared(desk: Desk, scene: int | None) -> dict[int, Declaration]:
    """The splits that wait for this fight. The page is drawn again when a player declares."""
    if scene and (lobby := _lobby(desk)):
        with suppress(ExilError):  # The sharing page reports it; the fight goes on.
            due = waiting(desk.state, scene, desk.watch(lobby.declarations))
            seated = set(lobby.holders(desk.campaign).values()) if due else set()  # an id may now be someone else's
            return {who: one for who, one in due.items() if who in seated}
    return {}


@dashboard("partage", _("Joueurs"))
def sharing(desk: Desk) -> None:
    desk.shows_history = False  # This page is turned towards the players, and "Annuler" quotes the log.
    if lobby := _lobby(desk):
        _links(desk, lobby)
    else:
        desk.add(macros("table/sharing.html").closed())
    desk.add(link(_("Ouvrir le second écran sur cet ordinateur"), page_url(SCREEN_PAGE)))


def _lobby(desk: Desk) -> Lobby | None:
    path = desk.campaign.file.path
    return lobby_of(path) if path and os.environ.get(SHARE_VARIABLE) else None


def _links(desk: Desk, lobby: Lobby) -> None:
    def renew(holder: int | None) -> None:
        lobby.revoke(holder)
        desk.notice = _("C'est fait : les pages ouvertes avec un ancien lien se ferment.")

    names: dict[int, Label] = {record.id: record.name for record in players(desk.state)}
    names[SCREEN] = _("Second écran")
    for holder in names:
        if desk.pressed(f"{RENEW}:{holder}"):
            renew(holder)
    secrets, state = lobby.issue(desk.campaign), desk.state
    desk.watch(lambda: lobby.holders(desk.campaign))
    links = []
    for holder, name in names.items():
        url = f"{os.environ[SHARE_VARIABLE]}{DOOR}{secrets[holder]}"
        links.append(Link(holder, name, url, _code(url), holder in declared(desk, shown_scene(state, holder))))
    alone = [one for one in links if str(one.holder) == desk.hidden(ALONE)]
    desk.add(
        note(_("Chaque joueur, sur le même réseau que vous, scanne le code de son personnage et le garde pour lui."))
    )
    if len(names) == 1:
        desk.add(
            link(_("Aucun personnage n'est encore à un joueur : ouvrir les Personnages"), page_url("table/personnages"))
        )
    desk.add(macros("table/sharing.html").cards(alone or links, bool(alone), RENEW, ALONE))
    desk.offer([Offer(RENEW, _("Remplacer tous les liens"), lambda: renew(None))])


@lru_cache(maxsize=256)
def _code(url: str) -> Markup:
    import segno

    return Markup(segno.make_qr(url, error="m").svg_inline(omitsize=True, dark="#000", light="#fff"))
