"""Foes, groups, armies and vehicles."""

from exil_core.companions.aura import battles, combat, vehicles
from exil_core.companions.aura.characters import LEVELS
from exil_core.companions.aura.contests import opposition_odds
from exil_core.companions.aura.rulebook import STANDARD
from exil_core.text import Text, _, number, percent
from exil_widgets.companions.aura import fields
from exil_widgets.companions.aura.combat import TWO_THROWS
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, note, stats, trace, verdict

US, THEM = battles.SIDES


@calculator("aura-pnj", _("Un PNJ en un chiffre"))
def npc(form: Form) -> None:
    levels = {row.score: _("{name} ({n})", name=row.name, n=row.score) for row in STANDARD[LEVELS].values()}
    made = battles.npc(form.pick("niveau", _("Niveau"), levels, 6))
    form.show(
        stats(
            Stat(_("Caractéristiques, traits et nombre de traits"), number(made.level)),
            Stat(_("Score avec un trait"), number(made.score)),
        ),
        fields.boxes(_("Vie, et autant d'Aura"), made.gauges),
    )


@calculator("aura-bande", _("Combat de groupe"))
def group_fight(form: Form) -> None:
    rules = form.house_rules(STANDARD, "mutual_ties")
    own, foe = _band(form, "", US, "8, 8", 4), _band(form, "-adverse", THEM, "10, 10", 0)
    if own is None or foe is None:
        return
    faces = [2, 5, 7, 3, 4, 8, 1, 4, 5, 2, 6, 8]
    result = form.play("de", lambda dice: battles.group_fight(own, foe, dice=dice, rules=rules), faces)
    if result:
        text = _("Votre camp subit {own}, l'autre {foe}.", own=result.losses[0], foe=result.losses[1])
        form.show(verdict(text), trace(result.steps, rules))
    odds = battles.group_fight_odds(own, foe)
    form.show(
        stats(
            Stat(_("Votre camp l'emporte"), percent(odds.win), tone="good"),
            Stat(_("Égalité"), percent(odds.tie)),
            Stat(_("L'autre l'emporte"), percent(odds.loss), tone="bad"),
        ),
        note(
            _(
                "Calcul approché : il néglige les chaînes de plus de {n} doubles 10, soit moins d'un cas sur {times}.",
                n=battles.CHAIN_FOLLOWED,
                times=10 ** (len(str(int(1 / odds.error))) - 1),
            )
        ),
    )


@calculator("aura-bataille", _("Combat de masse"))
def battle(form: Form) -> None:
    own, foe = _army(form, "", US), _army(form, "-adverse", THEM)
    if own is None or foe is None:
        return
    result = form.play("de", lambda dice: battles.battle(own, foe, dice=dice), TWO_THROWS)
    if result:
        text = _("Pertes : {own} dans votre camp, {foe} dans l'autre.", own=result.losses[0], foe=result.losses[1])
        form.show(verdict(text), trace(result.steps, STANDARD))
    form.show(stats(fields.chance(_("Votre camp l'emporte"), combat.blow_odds(battles.led(own), battles.led(foe)))))


@calculator("aura-poursuite", _("Poursuite"))
def chase(form: Form) -> None:
    rules = form.house_rules(STANDARD, "quarry_advantage")
    quarry, pursuer = _vehicle(form, "", _("Le fuyard"), 6), _vehicle(form, "-adverse", _("Le poursuivant"), 5)
    with form.group():
        gap = form.pick("ecart", _("Écart"), dict(enumerate(vehicles.GAPS[: vehicles.ESCAPED])), 2)
    if not gap:
        crash = form.play("de", lambda dice: vehicles.collide(quarry, pursuer, dice=dice, rules=rules), TWO_THROWS)
        if crash:
            text = _(
                "Le fuyard perd {own} de Structure, le poursuivant {foe}.", own=crash.losses[0], foe=crash.losses[1]
            )
            form.show(verdict(text), trace(crash.steps, rules))
        form.show(
            stats(fields.chance(_("Le fuyard gagne le choc"), opposition_odds(*vehicles.ramming(quarry, pursuer)).win))
        )
        return
    cluttered = form.flag("encombre", _("Terrain encombré"))
    leg = form.play(
        "de", lambda dice: vehicles.chase(quarry, pursuer, gap, cluttered=cluttered, dice=dice, rules=rules), TWO_THROWS
    )
    if leg:
        form.show(verdict(vehicles.GAPS[leg.gap]), trace(leg.steps, rules))
    escape = vehicles.escape_odds(quarry, pursuer, gap, cluttered=cluttered, rules=rules)
    form.show(
        stats(fields.chance(_("Le fuyard s'échappe"), escape), fields.chance(_("Il est rejoint"), 1 - escape, "bad"))
    )


def _band(form: Form, suffix: str, name: Text, default: str, aura: int) -> battles.Band | None:
    with form.group(name, half=True):
        scores, weapon = (
            fields.numbers(form, f"scores{suffix}", _("Score de chacun"), default),
            fields.arm(form, suffix),
        )
        spent = form.whole(f"pa{suffix}", _("PA ajoutés"), 0, 30, aura)
        favoured = form.flag(f"favori{suffix}", _("Plus nombreux ou mieux armé"))
    return None if weapon is None else battles.Band(scores, [weapon] * len(scores), spent, favoured)


def _army(form: Form, suffix: str, name: Text) -> battles.Army | None:
    with form.group(name, half=True):
        score, weapon = fields.score(form, 10, f"score{suffix}"), fields.arm(form, suffix)
        value = form.decimal(f"valeur{suffix}", _("Dégâts par perte"), 0.5, 20, STANDARD[battles.UNITS]["human"].value)
        officers = fields.numbers(form, f"officiers{suffix}", _("Trait de chaque officier"), "")
        favoured = form.flag(f"favori{suffix}", _("Plus nombreux ou mieux armé"))
    if weapon is None:
        return None
    return battles.Army(combat.Fighter(score, weapon, advantages=int(favoured), name=name), value, officers)


def _vehicle(form: Form, suffix: str, name: Text, power: int) -> vehicles.Vehicle:
    with form.group(name, half=True):
        made = vehicles.Vehicle(
            form.whole(f"puissance{suffix}", _("Puissance"), 0, 20, power),
            form.whole(f"robustesse{suffix}", _("Robustesse"), 0, 20, 5),
            form.whole(f"maniabilite{suffix}", _("Maniabilité"), 0, 20, 5),
            form.whole(f"pilote{suffix}", _("Trait de pilotage"), 0, 10, 3),
        )
        form.show(note(_("Structure : {n}.", n=made.structure)))
    return made
