"""Exercises on a shot's target and its damage."""

from exil_core.engine.exercises import Draw, Misreading, Question, exercise
from exil_core.exercises.actions import WRONG_SIGN
from exil_core.exercises.cast import GUNS, armed, thug
from exil_core.exercises.melee import HOW_MUCH, MARGIN_FOR_DAMAGE
from exil_core.rules.combat import shoot
from exil_core.rules.combat.damage import defended_damage, undefended_damage
from exil_core.rules.combat.ranges import RANGE_BANDS, shot_target
from exil_core.rules.combat.shots import Mark, line_of_fire
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _


@exercise("tir-seuil", _("Le seuil d'un tir"), "regles/tir#la-difficulte-du-tir")
def shot_threshold(draw: Draw, rules: Rulebook) -> Question:
    poff, cover = draw.randint(8, 13), -draw.randint(1, 3)
    band, weapon = draw.choice(["medium", "long"]), armed(draw, rules, GUNS).main_weapon(rules)
    row = rules[RANGE_BANDS][band]
    line = line_of_fire(weapon, Mark(thug(), band=band, cover=cover), poff, "still", 0, rules)
    values = {"poff": poff, "band": row.name, "modifier": row.modifier, "cover": cover}
    return Question(
        _("Vous tirez avec un Poff de {poff}. Portée : {band} ({modifier:+}). Couvert : {cover:+}.", **values),
        _("Quel nombre le dé ne doit-il pas dépasser ?"),
        line.target,
        line.steps[:-1],
        [
            Misreading(shot_target(poff, band, 0, rules)[1], _("Le couvert a été oublié : il s'ajoute à la portée.")),
            Misreading(line.target - row.modifier, _("La portée a été oubliée : elle fait baisser le seuil.")),
            Misreading(shot_target(poff, band, -cover - 2 * row.modifier, rules)[1], WRONG_SIGN),
        ],
    )


@exercise("tir-dommages", _("Les dommages d'un tir"), "regles/tir#resoudre-un-tir")
def shot_damage(draw: Draw, rules: Rulebook) -> Question:
    full, poff, pdef = draw.case([True, False]), draw.randint(9, 12), draw.randint(3, 6)
    margin = draw.randint(pdef, poff - 1) if full else draw.randint(1, pdef - 1)
    shooter, quiet = armed(draw, rules, GUNS), rules.but(stray_shots=False, mishaps="off")
    shot = shoot(shooter, thug(), poff=poff, band="short", pdef=pdef, dice=[poff - margin], rules=quiet)
    slips = [Misreading(shot.margin or 0, MARGIN_FOR_DAMAGE)]
    if shot.outcome == "full":
        forgot = _("La létalité a été oubliée : la marge minimale est atteinte, le tir porte en plein.")
        unguarded = _("Le Pdef de la cible se retranche aussi des dommages d'un tir.")
        slips.append(Misreading(defended_damage(shot.poff, shot.pdef), forgot))
        slips.append(Misreading(undefended_damage(shot.poff, 0, shot.terms, rules), unguarded))
    else:
        added = _("Vous avez ajouté la létalité. Sous la marge minimale, l'arme n'ajoute rien.")
        slips.append(Misreading(undefended_damage(shot.poff, shot.pdef, shot.terms, rules), added))
        slips.append(Misreading(0, _("Sous la marge minimale, le tir n'est pas raté : il blesse moins.")))
    situation = _(
        "Vous tirez (Poff {poff}, seuil {target}, létalité {lethality:+}) et faites {die}."
        " Le malandrin est sur ses gardes, avec un Pdef de {pdef}.",
        poff=shot.poff,
        target=shot.target,
        lethality=shot.terms.lethality,
        die=shot.die,
        pdef=pdef,
    )
    return Question(situation, HOW_MUCH, shot.damage, shot.steps, slips)
