"""Gunfights: who fires first, one shot from the trigger to the grave, and the machine gun's jams."""

from dataclasses import replace

from exil_core.companions.uchronia import Pool, Rulebook
from exil_core.companions.uchronia.actions import pool_odds
from exil_core.companions.uchronia.arms import (
    BURSTS,
    FIREARMS,
    MISSILES,
    RELIABILITY,
    RELIABLE,
    UNKNOWN,
    Firearm,
    Gunman,
    Missile,
    Weapon,
    find_weapon,
    initiative,
    is_thrown,
    most_assets,
    reliability,
    reliability_pool,
    reload_turns,
)
from exil_core.companions.uchronia.confrontations import Sides
from exil_core.companions.uchronia.distances import DISTANCES, distance_rank
from exil_core.companions.uchronia.shots import Shot, in_range, shoot, shot_hand, shot_odds
from exil_core.companions.uchronia.wounds import Body, fate_odds, harm_text
from exil_core.engine.tables import row_names
from exil_core.text import Text, _, number, percent
from exil_widgets.companions.uchronia import fields
from exil_widgets.companions.uchronia.wounds import follow_harm
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, note, stats, trace, verdict, warning

GUNMEN: Sides = (_("Le protagoniste"), _("L'adversaire"))
VISIBILITIES = {0: _("Bonne"), 1: _("Pénombre, brume"), 2: _("Noir complet")}


@calculator("uchronia-tir", _("Un tir, et ses suites"))
def gunshot(form: Form) -> None:
    rules = fields.house_rules(form, "bands_beyond", "burst_bonus", "stones_wound", "survival_bonus")
    shot = _shot(form, rules)
    with form.group(_("La cible"), folded=True):
        target, aided = fields.body(form, "cible-"), fields.first_aid(form)
    if shot is None:
        form.show(warning(_("L'original ne donne pas la portée de cette arme : choisissez-la ci-dessus.")))
    elif not in_range(shot, rules):
        form.show(verdict(_("La cible est hors de portée."), "bad"))
    else:
        pool = shot_hand(shot, rules).pool
        _odds(form, shot, pool, target, aided, rules)
        if (faces := fields.faces(form, "de", _("Tir"), pool, [4, 4, 5, 5])) is not None:
            fired = shoot(shot, dice=faces, rules=rules)
            form.show(verdict(harm_text(fired.harm) if fired.hit else _("Manqué.")), trace(fired.steps, rules))
            if fired.harm:
                follow_harm(form, target, fired.harm, aided, rules, [3, 4, 5], [2, 4, 5])


@calculator("uchronia-initiative", _("Qui tire le premier ?"))
def first_shot(form: Form) -> None:
    rules, gunmen = fields.house_rules(form), []
    for who, prefix, assets, hero in zip(GUNMEN, ("a-", "b-"), (2, 1), (True, False), strict=True):
        with form.group(who, half=True):
            weapon = _weapon(form, prefix, rules)
            count = _assets(form, prefix, find_weapon(weapon, rules), assets)
            surprised = form.flag(f"{prefix}surpris", _("Surpris"))
            gunmen.append(Gunman(weapon, count, form.flag(f"{prefix}heros", _("Héros"), hero), surprised))
    order = initiative(gunmen[0], gunmen[1], sides=GUNMEN, rules=rules)
    answer = _("Tirs simultanés") if order.first is None else GUNMEN[order.first]
    form.show(verdict(answer), trace(order.steps, rules))


@calculator("uchronia-fiabilite", _("La mitrailleuse tient-elle ?"))
def jam(form: Form) -> None:
    rules = fields.house_rules(form, "burst_bonus")
    state = form.pick("modele", _("Modèle"), row_names(rules[RELIABILITY]), "courante", chips=True)
    mechanic = form.flag("mecanicien", _("Servant Mécanicien"))
    pool = reliability_pool(state, mechanic, rules.burst_bonus and fields.hero(form), rules)
    if (faces := fields.faces(form, "de", _("Fiabilité"), pool, [1, 3, 4])) is not None:
        form.show(trace(reliability(pool, dice=faces, rules=rules).steps, rules))
    form.show(stats(Stat(_("Risque d'enrayement"), percent(1 - pool_odds(pool, RELIABLE, rules)), tone="bad")))


def _odds(form: Form, shot: Shot, pool: Pool, target: Body, aided: bool, rules: Rulebook) -> None:
    hits = shot_odds(shot, rules=rules)
    figures = [Stat(_("Chances de toucher"), percent(hits.chance(lambda one: one.hit)), tone="good")]
    if turns := reload_turns(shot.weapon, rules=rules):
        figures.append(Stat(_("Tours pour tout recharger"), number(turns), tone="muted"))
    fate = fate_odds(hits.map(lambda one: one.harm), target, aided, rules=rules)
    form.show(
        stats(*figures),
        fields.fate_chances(_("Ce que risque la cible"), fate),
        note(_remark(find_weapon(shot.weapon, rules), pool, rules)),
    )


def _remark(weapon: Weapon, pool: Pool, rules: Rulebook) -> Text:
    feat, exploit = (pool_odds(pool, key, rules) for key in ("prouesse", "exploit"))
    if isinstance(weapon, Missile):
        return _("Coup d'éclat : {exploit:%} pour un Exploit.", exploit=exploit)
    if weapon.bursts:
        return _("Ces chances valent pour chaque cible de la rafale : lancez une fois par cible.")
    return _(
        "Coup d'éclat : {prouesse:%} pour une Prouesse, {exploit:%} pour un Exploit.", prouesse=feat, exploit=exploit
    )


def _weapon(form: Form, prefix: str, rules: Rulebook) -> str:
    return form.pick(f"{prefix}arme", _("Arme"), row_names(rules[FIREARMS]) | row_names(rules[MISSILES]), "revolver")


def _assets(form: Form, prefix: str, weapon: Weapon, default: int) -> int:
    label = _("Adresse, Athlète") if is_thrown(weapon) else _("Adresse, Tireur, Sang-froid")
    return form.slider(f"{prefix}atouts", label, 0, most_assets(weapon), default, clamp=True)


def _shot(form: Form, rules: Rulebook) -> Shot | None:
    """None while the weapon's range is needed and unknown."""
    key, bands = _weapon(form, "", rules), row_names(rules[DISTANCES])
    weapon, shot = find_weapon(key, rules), Shot(key, form.pick("distance", _("Distance"), bands, "faible"))
    if weapon.optimal == UNKNOWN and distance_rank(shot.distance, rules):
        label = _("Portée optimale (absente de l'original)")
        shot = replace(shot, optimal=form.pick("portee", label, {UNKNOWN: _("À fixer"), **bands}))
    if bursts := isinstance(weapon, Firearm) and weapon.bursts:
        targets = form.slider("cibles", _("Cibles de la rafale"), 1, len(rules[BURSTS]), 1)
        shot = replace(shot, targets=targets, hero=rules.burst_bonus and fields.hero(form))
    else:
        shot = replace(shot, assets=_assets(form, "", weapon, 2), hero=fields.hero(form))
    shot = replace(shot, visibility=form.pick("visibilite", _("Visibilité"), VISIBILITIES, 1))
    with form.group(_("Autres circonstances"), folded=True):
        shot = replace(shot, cover=form.flag("couvert", _("Cible à couvert")))
        shot = replace(shot if bursts else _stance(form, shot, weapon), modifier=fields.modifier(form))
    return None if shot.optimal == UNKNOWN else shot


def _stance(form: Form, shot: Shot, weapon: Weapon) -> Shot:
    stances = {"normal": _("Sur le vif"), "course": _("En courant")}
    if not is_thrown(weapon):
        stances["ajuste"] = _("Ajusté")
    stance = form.pick("posture", _("Tir"), stances, chips=True, clamp=True)
    tricky = isinstance(weapon, Missile) and (weapon.exotic or weapon.needs_balance)
    awkward = tricky and form.flag("malhabile", _("Arme mal en main"))
    return replace(
        shot, aimed=stance == "ajuste", running=stance == "course", awkward=awkward, penalty=fields.penalty(form)
    )
