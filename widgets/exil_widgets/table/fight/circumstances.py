"""The folded part of an attack: feints, cover, called shots and all else that is seldom needed."""

from dataclasses import dataclass, field
from typing import Any

from exil_core.engine.tables import row_names
from exil_core.rules.checks import LARGEST_MODIFIER
from exil_core.rules.combat.armament import arms
from exil_core.rules.combat.called_shots import CALLED_SHOTS
from exil_core.rules.combat.fight import Attack, Target, fighter
from exil_core.rules.combat.figures import MOST_POINTS
from exil_core.rules.combat.ranges import FARTHEST, MOVEMENTS
from exil_core.rules.health.shocks import SHOCK_VALUES
from exil_core.text import _
from exil_widgets.calculators.fields import modifier_labels
from exil_widgets.parts.fields import Label, parse_real
from exil_widgets.table.fight.entry import FIELD, Entry

METRES, PROCEDURE = f"{FIELD}metres", f"{FIELD}procedure"
PROCEDURES = {"distance": True, "contact": False}

_AUTOMATIC, _GAP = "auto", "defaut"
_LONE = ""


def metres(typed: str) -> float | None:
    return parse_real(typed.strip().removesuffix("m"), _("Distance en mètres"), 0, FARTHEST) if typed.strip() else None


@dataclass
class Circumstances:
    """`options` are fields of the `Attack`, and `marks` of each `Target`.

    A lone target's are under `_LONE`, so that they still hold when another target is pressed.
    """

    ranged: bool
    options: dict[str, Any]
    marks: dict[str, dict[str, Any]] = field(default_factory=dict)

    def ask(self, now: Entry, targets: list[str]) -> None:
        self.marks = {who: {} for who in (targets if len(targets) > 1 else [_LONE])}
        if len(targets) > 1 and not self.ranged:
            for who, share in _shares(now, targets).items():
                self.marks[who]["share"] = share
        with now.desk.group(_("Circonstances"), folded=True):
            self.options["bonus"] = _bonus(now)
            if self.ranged:
                self.options |= _shooting(now)
            else:
                self.options["feint"] = now.desk.whole(f"{FIELD}feinte", _("Feinte"), 0, MOST_POINTS, 0)
            self.options |= _manner(now)
            for who, mark in self.marks.items():
                with now.desk.group("" if who == _LONE else now.bout.everyone[who].name):
                    mark |= _zone(now, who) | (_exposure(now, who) if self.ranged else {})

    def attack(self, who: str, chosen: list[str], distance: dict[str, Any]) -> Attack | None:
        """None while a target or a range is missing. A target's own distance prevails over the common one."""
        targets = []
        for target in chosen:
            mark = self.marks.get(target if len(chosen) > 1 else _LONE, {})
            targets.append(Target(target, **(distance if self.ranged and "metres" not in mark else {}), **mark))
        if not targets or (self.ranged and any(each.band is None and each.metres is None for each in targets)):
            return None
        return Attack(who, tuple(targets), **self.options)


def _modifier(now: Entry, name: str, label: Label) -> int:
    return now.desk.whole(f"{FIELD}{name}", label, -LARGEST_MODIFIER, LARGEST_MODIFIER, 0)


def _bonus(now: Entry) -> int:
    return _modifier(now, "bonus", _("Bonus au Poff"))


def _shares(now: Entry, targets: list[str]) -> dict[str, int]:
    shares = dict.fromkeys(targets, 0)
    misfires = sum(effect.value for effect in now.who.under("misfire", now.bout.fight.round))
    with now.desk.unseen():
        bonus = _bonus(now)
    even, odd = divmod(max(0, now.who.poff + bonus + misfires), len(shares))
    for at, who in enumerate(shares):
        label = _("Poff sur {name}", name=now.bout.everyone[who].name)
        shares[who] = now.desk.whole(f"{FIELD}part{who}", label, 0, MOST_POINTS, even + (at < odd))
    return shares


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
    zones = {_AUTOMATIC: _("Aucune"), **modifier_labels(rules[CALLED_SHOTS]), _GAP: _("Défaut d'armure")}
    zone = now.desk.pick(f"{FIELD}zone{who}", _("Zone visée"), zones)
    if zone == _GAP:
        return {"armour_gap": now.desk.whole(f"{FIELD}defaut{who}", _("Malus du défaut"), -LARGEST_MODIFIER, 0, -3)}
    return {} if zone == _AUTOMATIC else {"called": zone}


def _exposure(now: Entry, who: str) -> dict[str, Any]:
    guards = {_AUTOMATIC: _("Selon la situation"), "oui": _("Sur ses gardes"), "non": _("Par surprise")}
    guard = now.desk.pick(f"{FIELD}garde{who}", _("Cible"), guards)
    mark: dict[str, Any] = {"cover": _modifier(now, f"couvert{who}", _("Couvert"))}
    if guard != _AUTOMATIC:
        mark["aware"] = guard == "oui"
    if who != _LONE and (own := metres(now.desk.text(f"{METRES}{who}", _("Sa distance (m)")))) is not None:
        mark["metres"] = own
    return mark
