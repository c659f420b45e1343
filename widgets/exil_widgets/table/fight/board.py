"""The page: which fight, its order, the card on show and the latest lines."""

from functools import partial

from markupsafe import Markup

from exil_core.campaign import line_up
from exil_core.campaign.documents import SCENES
from exil_core.campaign.sample import sample_fight
from exil_core.campaign.seats.declarations import take_in
from exil_core.text import Text, _
from exil_widgets.html import macros
from exil_widgets.links import page_url
from exil_widgets.seats.links import SCREEN_PAGE
from exil_widgets.table import log
from exil_widgets.table.dashboard import dashboard
from exil_widgets.table.desk import Desk, Offer
from exil_widgets.table.fight import attitude, forecast, roster, setup, sheet, turn
from exil_widgets.table.fight.bout import VIEW, Bout, view

LATEST_LINES = 12
TAKE_IN = "prendre"

_CARDS = {"ajout": setup.recruit, "combats": setup.manage, "danger": forecast.danger}
_PERSONAL_CARDS = {"fiche": sheet.sheet, "attitude": attitude.attitude, "conseil": forecast.advice}


@dashboard("combat", _("Combat"), sample_fight)
def fight_board(desk: Desk) -> None:
    scene = _scene(desk)
    if scene is None:
        desk.add(view("welcome", desk.apart(partial(setup.welcome, desk)), _latest(desk)))
        return
    bout = Bout(desk, scene)
    roster.answer(bout)
    shared = _players_strip(bout)
    tools, card = desk.apart(partial(_tools, bout)), desk.apart(partial(_card, bout))
    if desk.press:  # the page is drawn on the run that follows
        return
    name = desk.state.get(SCENES, scene).name
    desk.add(view("board", name, bout.fight.round, tools, roster.rows(bout), card, _latest(desk), shared))


def _scene(desk: Desk) -> int | None:
    """A tab keeps to its fight. One that has none takes the latest under way, or else the latest."""
    scenes, chosen = desk.state.all(SCENES), desk.hidden(setup.SCENE)
    if not scenes:
        return None
    scene = max(scenes, key=lambda scene: (str(scene.id) == chosen, scene.fight.round > 0, scene.id))
    if not chosen:
        desk.store(setup.SCENE, scene.id)
    return scene.id


def _tools(bout: Bout) -> None:
    desk, shown = bout.desk, bout.desk.hidden(VIEW)

    def card(key: str, label: Text, shortcut: str) -> Offer:
        return Offer(key, label, bout.showing("" if shown == key else key), shortcut=shortcut, on=shown == key)

    following = _("Tour suivant") if bout.fight.round else _("Commencer")
    offers = [
        card("combats", _("Combats ({count})", count=len(desk.state.all(SCENES))), ""),
        card("ajout", _("Ajouter"), "n"),
        card("danger", _("Danger"), "d"),
        Offer("tour", following, bout.closing(bout.starting()), shortcut="t"),
        Offer("terminer", _("Terminer"), bout.closing(partial(desk.act, line_up.close_fight, bout.scene))),
    ]
    desk.offer(offers)


def _players_strip(bout: Bout) -> Markup:
    if bout.declared and bout.desk.pressed(TAKE_IN):
        bout.desk.act(take_in, bout.scene, bout.declared)
    strip = macros("table/sharing.html").fight_strip
    return strip(len(bout.declared), not bout.fight.begun, TAKE_IN, page_url(SCREEN_PAGE))


def _card(bout: Bout) -> None:
    kind, __, which = bout.desk.hidden(VIEW).partition(":")
    if kind in _CARDS:
        _CARDS[kind](bout)
    elif kind in _PERSONAL_CARDS and which in bout.everyone:
        _PERSONAL_CARDS[kind](bout, bout.everyone[which])
    elif kind == "ligne" and (entry := log.entry_at(bout.desk, which)):
        bout.title(_("Journal"), entry.text)
        bout.desk.add(log.working(entry))
    elif bout.fight.round:
        turn.prompt(bout)
    else:
        setup.recruit(bout)


def _latest(desk: Desk) -> Markup:
    return Markup() if desk.press else view("latest", desk.campaign.log(LATEST_LINES), VIEW)
