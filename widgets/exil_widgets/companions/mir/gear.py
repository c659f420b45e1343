"""Choosing a weapon, and crossing the field."""

from dataclasses import replace

from exil_core.companions.mir.chances import attack_odds
from exil_core.companions.mir.combat import Attack
from exil_core.companions.mir.distances import DISTANCES, range_dice, run, running_turns, walking_turns
from exil_core.companions.mir.equipment import ARMOURS, MISSILE_WEAPONS, weapons
from exil_core.companions.mir.fighters import Fighter
from exil_core.companions.mir.rulebook import STANDARD
from exil_core.text import Text, _, number, percent, plural, typeset
from exil_widgets.companions.mir import fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.charts import bars, chance_bar
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, grid, note, stats, trace


@calculator("mir-armure", _("Quelle armure porter ?"))
def armour_choice(form: Form) -> None:
    pool = form.slider("des", _("Dés de l'attaquant"), 0, fields.MOST_DICE, 5)
    weapon = form.pick("arme", _("Son arme"), fields.names(weapons()), "sword")
    bare = weapons()[weapon].damage is None
    force = form.whole("force", _("Sa Force"), 0, fields.MOST_DICE, 2) if bare else None
    defence = form.slider("defense", _("Votre Défense, avant armure"), 0, fields.MOST_DICE, 3)
    rows = form.later(_armour_rows, Fighter(pool, 0, weapon, force=force), Fighter(0, defence, "sword"))
    if rows:
        form.show(grid([_("Armure"), _("Touché"), _("Dégâts moyens")], rows))
    form.show(note(_("Par attaque subie, l'épée à la main et sans bouclier.")), note(fields.FROM_THE_SHEET))


def _armour_rows(attacker: Fighter, target: Fighter) -> list[tuple[str, str, str]]:
    rows = []
    for key, name in fields.names(STANDARD[ARMOURS]).items():
        hits = attack_odds(Attack(attacker, (replace(target, armour=key),))).dealt[0]
        mean = hits.map(lambda hit: hit.damage if hit else 0).mean()
        rows.append((name, percent(hits.chance()), number(mean, 1)))
    return rows


@calculator("mir-distance", _("Franchir la distance"))
def crossing(form: Form) -> None:
    bands = fields.names(STANDARD[DISTANCES])
    with form.group():
        start, end = form.pick("depuis", _("Depuis"), bands, "long"), form.pick("vers", _("Vers"), bands)
        pool = form.slider("des", _("Dés de Force (sur la fiche)"), 0, fields.MOST_DICE, 5)
    walking, running = walking_turns(start, end), running_turns(start, end, pool)
    chances = [chance_bar(plural("{count} tour", "{count} tours", turns), chance) for turns, chance in running.items()]
    shots = [
        (typeset(weapon.name), _first_shot(range_dice(weapon, start)), weapon.attacks_in(walking))
        for weapon in STANDARD[MISSILE_WEAPONS].values()
    ]
    form.show(stats(Stat(_("Tours en marchant"), number(walking))), bars(_("Tours en courant"), chances, 1))
    form.show(trace(run(pool, dice=fields.faces(form, [("jet", _("Test de Force"), pool)])).steps, STANDARD))
    with form.group(_("Tous les trajets, et la cadence de tir"), folded=True):
        turns = [(name, *(walking_turns(one, other) for other in bands)) for one, name in bands.items()]
        rate = plural("Tirs en {count} tour", "Tirs en {count} tours", walking)
        form.show(
            grid([_("Depuis"), *bands.values()], turns, _("Tours en marchant")),
            grid([_("Arme"), _("À la distance de départ"), rate], shots, _("Portée et cadence des armes de tir")),
        )


def _first_shot(dice: int | None) -> Text:
    if dice is None:
        return _("Hors d'atteinte")
    return _("{dice:+}D en Défense", dice=dice) if dice else _("À portée")
