"""The folded part of an attack: feints, cover, called shots and all else that is seldom needed."""

from typing import Any

from exil_core.engine.tables import row_names
from exil_core.rules.checks import LARGEST_MODIFIER
from exil_core.rules.combat.armament import arms
from exil_core.rules.combat.called_shots import CALLED_SHOTS
from exil_core.rules.combat.fight import fighter
from exil_core.rules.combat.figures import MOST_POINTS
from exil_core.rules.combat.ranges import MOVEMENTS
from exil_core.rules.health.shocks import SHOCK_VALUES
from exil_core.text import _
from exil_widgets.parts.fields import Label, parse_real
from exil_widgets.table.fight.entry import FIELD, Entry

METRES, PROCEDURE, ANYONE = f"{FIELD}metres", f"{FIELD}procedure", "toutes"
PROCEDURES = {"distance": True, "contact": False}
FARTHEST = 1_000_000

_AUTOMATIC, _GAP = "auto", "defaut"


def metres(typed: str) -> float | None:
    return parse_real(typed.strip().removesuffix("m"), _("Distance en mètres"), 0, FARTHEST) if typed.strip() else None


def ask(
    now: Entry, targets: list[str], ranged: bool, options: dict[str, Any], marks: dict[str, dict[str, Any]]
) -> None:
    """Fill `options` for the `Attack`, and `marks` for each `Target`; a lone target's is under "", whoever it is."""
    several = len(targets) > 1
    marks.update({who: {} for who in targets} if several else {"": {}})
    if several and not ranged:
        _shares(now, marks)
    with now.desk.group(_("Circonstances"), folded=True):
        options["bonus"] = _modifier(now, "bonus", _("Bonus au Poff"))
        if ranged:
            options |= _shooting(now)
        else:
            options["feint"] = now.desk.whole(f"{FIELD}feinte", _("Feinte"), 0, MOST_POINTS, 0)
        options |= _manner(now)
        for who, mark in marks.items():
            with now.desk.group(now.bout.everyone[who].name if who else ""):
                mark |= _zone(now, who) | (_exposure(now, who) if ranged else {})


def _modifier(now: Entry, name: str, label: Label) -> int:
    return now.desk.whole(f"{FIELD}{name}", label, -LARGEST_MODIFIER, LARGEST_MODIFIER, 0)


def _shares(now: Entry, marks: dict[str, dict[str, Any]]) -> None:
    even, odd = divmod(now.who.poff, len(marks))
    for at, (who, mark) in enumerate(marks.items()):
        label = _("Poff sur {name}", name=now.bout.everyone[who].name)
        mark["share"] = now.desk.whole(f"{FIELD}part{who}", label, 0, MOST_POINTS, even + (at < odd))


def _shooting(now: Entry) -> dict[str, Any]:
    paces: dict[str, Label] = {
        _AUTOMATIC: _("Selon son allure"),
        **row_names(now.bout.rules[MOVEMENTS]),
    }
    visibility = _modifier(now, "visibilite", _("Visibilité"))
    movement = now.desk.pick(f"{FIELD}mouvement", _("Mouvement du tireur"), paces)
    return {"visibility": visibility, "movement": None if movement == _AUTOMATIC else movement}


def _manner(now: Entry) -> dict[str, Any]:
    desk, rules = now.desk, now.bout.rules
    held, options = arms(fighter(now.who), rules), dict[str, Any]()
    if held.weapon.ranged:
        ways = {_AUTOMATIC: _("Selon la situation"), "distance": _("À distance"), "contact": _("Au contact")}
        desk.pick(PROCEDURE, _("Procédure"), ways)
    if held.weapon.firearm and rules.mishaps == "on_request":
        options["mishap"] = desk.flag(f"{FIELD}incident", _("Incident si le tir rate"))
    if held.second and held.second.ranged:
        options["second_shot"] = desk.flag(f"{FIELD}second", _("Tirer aussi de l'autre arme"))
    if desk.flag(f"{FIELD}assommer", _("Assommer sans blesser")):
        kinds: dict[str, Label] = {
            _AUTOMATIC: _("Selon l'arme"),
            **row_names(rules[SHOCK_VALUES]),
        }
        shock = desk.pick(f"{FIELD}choc", _("Choc"), kinds)
        options |= {"lethal": False, "shock": None if shock == _AUTOMATIC else shock}
    return options


def _zone(now: Entry, who: str) -> dict[str, Any]:
    rules = now.bout.rules
    if not rules.called_shots:
        return {}
    parts = {
        key: _("{name} ({value:+})", name=row.name, value=row.modifier) for key, row in rules[CALLED_SHOTS].items()
    }
    zones = {_AUTOMATIC: _("Aucune"), **parts, _GAP: _("Défaut d'armure")}
    zone = now.desk.pick(f"{FIELD}zone{who}", _("Zone visée"), zones)
    if zone == _GAP:
        return {"armour_gap": now.desk.whole(f"{FIELD}defaut{who}", _("Malus du défaut"), -LARGEST_MODIFIER, 0, -3)}
    return {} if zone == _AUTOMATIC else {"called": zone}


def _exposure(now: Entry, who: str) -> dict[str, Any]:
    guards = {_AUTOMATIC: _("Selon la situation"), "oui": _("Sur ses gardes"), "non": _("Par surprise")}
    guard = now.desk.pick(f"{FIELD}garde{who}", _("Cible"), guards)
    mark: dict[str, Any] = {"cover": _modifier(now, f"couvert{who}", _("Couvert"))}
    own = metres(now.desk.text(f"{METRES}{who}", _("Sa distance (m)"))) if who else None
    return mark | ({} if guard == _AUTOMATIC else {"aware": guard == "oui"}) | ({} if own is None else {"metres": own})
