"""One attack, a fighter's figures, and the order and wounds of a whole fight."""

from dataclasses import replace
from typing import NamedTuple

from exil_core.companions.hollow_earth.combat import (
    Attack,
    AttackOdds,
    Blow,
    Guard,
    attack_odds,
    attack_pool,
    defence_pool,
    needs_skill,
    strike,
)
from exil_core.companions.hollow_earth.fighters import MOST_DAMAGE, STATES, Fighter, condition, size_row, turn_order
from exil_core.companions.hollow_earth.manoeuvres import ATTACKS, COVER, FARTHEST, GUARDS, KINDS, LIGHT, POINT_BLANK
from exil_core.companions.hollow_earth.pools import roll
from exil_core.companions.hollow_earth.rulebook import STANDARD, Rulebook
from exil_core.text import Text, _, number, percent, plural, typeset
from exil_widgets.companions.hollow_earth import fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.charts import histogram
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, grid, stats, trace, verdict, warning

MOST_FIGHTERS = 12
WIDEST_STRAFE = 30


class Exchange(NamedTuple):
    """There is no `blow` while a figure that the source lacks is missing."""

    attack: Attack
    guard: Guard
    blow: Blow | None = None
    odds: AttackOdds | None = None


class Entry(NamedTuple):
    name: str
    successes: int
    health: Text
    state: Text


def combat_rules(form: Form) -> Rulebook:
    return form.house_rules(STANDARD, "defence_wears", "any_damage_kills")


def exchange(form: Form, rules: Rulebook) -> Exchange:
    """Ask for an attack and its target, and show its chances and its result."""
    with form.group(_("Attaquant"), half=True):
        attack = _attack(form, rules)
    with form.group(_("Cible"), half=True):
        target, guard = _target(form, attack, rules)
    move = rules[ATTACKS][attack.manoeuvre]
    if move.unknown_penalty and attack.penalty is None:
        return Exchange(attack, guard)
    offence, defence = attack_pool(attack, target, guard, rules).size, defence_pool(attack, target, guard, rules).size
    odds = attack_odds(attack, target, guard, rules)
    figures = [Stat(_("Chances de réussir"), percent(odds.success), tone="good")]
    if move.goal == "wound":
        figures += [
            Stat(_("Dommages moyens"), number(odds.damage.mean(), 1)),
            Stat(_("Hors de combat"), percent(odds.down), _("mort : {chance:%}", chance=odds.dead), "bad"),
        ]
    form.show(stats(*figures))
    pools = [
        ("succes", plural("Succès d'attaque, {count} dé", "Succès d'attaque, {count} dés", offence), offence),
        ("pares", plural("Succès adverses, {count} dé", "Succès adverses, {count} dés", defence), defence),
    ]
    blow = strike(attack, target, guard, dice=fields.faces(form, pools), rules=rules)
    form.show(verdict(blow.outcome, "good" if blow.success else "bad"))
    return Exchange(attack, guard, blow, odds)


@calculator("hollow-earth-attaque", _("Résoudre une attaque"))
def attack_roll(form: Form) -> None:
    rules = combat_rules(form)
    blow, odds = exchange(form, rules)[2:]
    if blow and odds:
        form.show(trace(blow.steps, rules))
        if len(odds.damage) > 1:
            form.show(histogram(_("Ce que peut faire ce coup"), odds.damage, _("Dommages"), marked=blow.damage))


@calculator("hollow-earth-combattant", _("Les chiffres d'un combattant"))
def fighter_figures(form: Form) -> None:
    fighter = Fighter(
        body=fields.attribute(form, "corps", _("Corps")),
        dexterity=fields.attribute(form, "dexterite", _("Dextérité")),
        strength=fields.attribute(form, "force", _("Force")),
        intelligence=fields.attribute(form, "intelligence", _("Intelligence")),
        willpower=fields.attribute(form, "volonte", _("Volonté")),
        size=fields.size(form, "taille"),
    )
    figures = {
        _("Initiative"): fighter.initiative,
        _("Défense"): defence_pool(Attack(0), fighter).size,
        _("Santé"): fighter.health(),
        _("Déplacement"): fighter.move,
        _("Perception"): fighter.perception,
    }
    form.show(stats(*(Stat(label, number(value)) for label, value in figures.items())))
    if fighter.outgrows_size():
        most = size_row(fighter.size).most
        form.show(warning(_("À cette Taille, le Corps et la Force ne dépassent pas {most}.", most=most)))


@calculator("hollow-earth-tour", _("Initiative et Santé"))
def tracker(form: Form) -> None:
    rules = form.house_rules(STANDARD, "any_damage_kills")
    with form.group():
        count = form.whole("nombre", _("Combattants"), 1, MOST_FIGHTERS, 3)
        rolling = form.button("initiative", _("Tout lancer"), primary=True)
    entries = [_entry(form, index, rules, rolling=rolling) for index in range(1, count + 1)]
    rows = [
        (_("{rank}. {name}", rank=turn.rank, name=entries[turn.who].name), *entries[turn.who][1:])
        for turn in turn_order([entry.successes for entry in entries])
    ]
    form.show(grid([_("Ordre"), _("Succès"), _("Santé"), _("État")], rows))


def _entry(form: Form, index: int, rules: Rulebook, *, rolling: bool) -> Entry:
    unnamed = str(_("Combattant {number}", number=index))
    with form.group(form.peek(f"nom{index}", unnamed), half=True):
        lethal = form.whole(f"letal{index}", _("Dommages létaux"), 0, MOST_DAMAGE, 0)
        other = form.whole(f"non_letal{index}", _("Non létaux"), 0, MOST_DAMAGE, 0)
        with form.group(_("Nom, Santé, Initiative"), folded=True):
            name = form.text(f"nom{index}", _("Nom"), unnamed)
            health = form.whole(f"sante{index}", _("Santé indemne"), 0, MOST_DAMAGE, 4)
            pool = form.whole(f"des{index}", _("Dés d'Initiative"), 0, fields.MOST_DICE, 4)
            if rolling:
                form.store(f"succes{index}", roll(pool))
            successes = form.whole(f"succes{index}", _("Succès obtenus"), 0, fields.MOST_DICE, 0)
    now = condition(health, lethal, other, rules)
    return Entry(name, successes, _("{left} sur {health}", left=now.health, health=health), STATES[now.state])


def _attack(form: Form, rules: Rulebook) -> Attack:
    rating = form.slider("attaque", _("Compétence + arme"), 0, fields.MOST_DICE, 8)
    kind = form.pick("genre", _("Genre d'attaque"), KINDS, "melee", chips=True)
    moves = {key: typeset(row.name) for key, row in rules[ATTACKS].items() if kind in row.kinds}
    attack = Attack(rating, kind, form.pick("manoeuvre", _("Manœuvre"), moves, clamp=True))
    if rules[ATTACKS][attack.manoeuvre].unknown_penalty:
        attack = replace(attack, penalty=fields.unknown(form, "malus", _("Dés de malus")))
    if attack.manoeuvre == "strafe":
        attack = replace(attack, gap=form.decimal("ecart", _("Écart des cibles (m)"), 0, WIDEST_STRAFE, 1.5))
    if kind == "ranged":
        attack = replace(
            attack,
            metres=form.decimal("distance", _("Distance (m)"), 0, FARTHEST, 10),
            weapon_range=form.decimal("portee", _("Portée de l'arme (m)"), 1, FARTHEST, 15),
            firearm=fields.row_key(form, "arme", _("Arme (à bout portant)"), POINT_BLANK),
        )
    with form.group(_("Lumière, Taille, circonstances"), folded=True):
        return replace(
            attack,
            light=fields.row_key(form, "lumiere", _("Lumière"), LIGHT, "good"),
            size=fields.size(form, "taille"),
            modifier=fields.modifier(form, "modificateur"),
            lethal=not form.flag("non_letal", _("Coup non létal")),
        )


def _target(form: Form, attack: Attack, rules: Rulebook) -> tuple[Fighter, Guard]:
    body, dexterity = fields.attribute(form, "corps", _("Corps")), fields.attribute(form, "dexterite", _("Dextérité"))
    moves = {**rules[ATTACKS], **rules[GUARDS]}
    notable = {key: typeset(row.name) for key, row in moves.items() if row.defence or row.exposes or row.counters}
    stance = form.pick("garde", _("Sa manœuvre du tour"), {"normal": _("Ordinaire"), **notable})
    skilled = needs_skill(attack, stance, rules)
    skill = form.whole("competence", _("Compétence opposée"), 0, fields.MOST_DICE, 6) if skilled else None
    cover = fields.row_key(form, "couvert", _("Couvert"), COVER)
    legs = attack.manoeuvre == "trip" and form.flag("pattes", _("Quatre pattes ou plus"))
    with form.group(_("Force, Taille, armure, blessures"), folded=True):
        target = Fighter(
            body=body,
            dexterity=dexterity,
            strength=fields.attribute(form, "force", _("Force")),
            willpower=fields.attribute(form, "volonte", _("Volonté")),
            size=fields.size(form, "taille_cible"),
            armour=fields.attribute(form, "armure", _("Armure"), 0),
            lethal=form.whole("letaux", _("Létaux déjà subis"), 0, fields.MOST_DICE, 0),
            non_lethal=form.whole("non_letaux", _("Non létaux déjà subis"), 0, fields.MOST_DICE, 0),
        )
        earlier = form.whole("subies", _("Attaques déjà subies"), 0, MOST_FIGHTERS, 0)
        return target, Guard(stance, skill, cover, fields.modifier(form, "modificateur_cible"), earlier, legs)
