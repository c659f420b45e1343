"""The damage of a blow or a shot, before its winning pass."""

from functools import partial
from typing import NamedTuple

from exil_core.engine.trace import Step, Steps
from exil_core.rules.character import Character
from exil_core.rules.combat.armament import arms, protection, striking_weapon
from exil_core.rules.combat.figures import halved
from exil_core.rules.equipment import Weapon
from exil_core.rules.health.shocks import PHYSIQUE_DAMAGE
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

step = partial(Step, chapter="contact")


class Terms(NamedTuple):
    """What only counts once the defence is beaten. `armour` is what this weapon leaves of the `worn` protection."""

    physique: int
    lethality: int
    armour: int
    worn: int


def damage_terms(
    attacker: Character, defender: Character, rules: Rulebook = STANDARD, weapon: Weapon | None = None
) -> Terms:
    """`weapon` is the one that wounds; by default, the most lethal one in a melee."""
    weapon = weapon or striking_weapon(arms(attacker, rules), ranged=False, second_shot=False, rules=rules)
    worn = protection(defender, rules)
    physique = rules[PHYSIQUE_DAMAGE][attacker.physique].modifier if weapon.uses_physique else 0
    return Terms(physique, weapon.lethality, halved(worn) if weapon.halves_armour else worn, worn)


def defended_damage(poff: int, pdef: int) -> int:
    """Also that of a shot under its minimum margin, which stands for `pdef`."""
    return max(0, poff - pdef)


def absorbed(terms: Terms, rules: Rulebook = STANDARD) -> int:
    return terms.armour if rules.armour_absorbs == "total" else min(terms.armour, max(0, terms.lethality))


def undefended_damage(poff: int, pdef: int, terms: Terms, rules: Rulebook = STANDARD) -> int:
    return max(0, poff - pdef + terms.physique + terms.lethality - absorbed(terms, rules))


def defended_steps(poff: int, pdef: int, terms: Terms) -> Steps:
    damage = defended_damage(poff, pdef)
    if not damage:
        return (step(_("Le Poff de {poff} ne dépasse pas le Pdef de {pdef} : aucun dommage.", poff=poff, pdef=pdef)),)
    sum_ = _("Dommages malgré la défense : Poff {poff} − Pdef {pdef} = {damage}.", poff=poff, pdef=pdef, damage=damage)
    why = _("Létalité, Physique et armure ne comptent que si la défense échoue.")
    return step(sum_), step(why, ruling="C25" if terms.worn else None)


def undefended_steps(poff: int, pdef: int, terms: Terms, ranged: bool, rules: Rulebook) -> Steps:
    damage, stopped = undefended_damage(poff, pdef, terms, rules), absorbed(terms, rules)
    values = {"poff": poff, "pdef": pdef, "lethality": terms.lethality, "physique": terms.physique}
    if ranged:
        text = _(
            "Dommages : Poff {poff} − marge minimale {pdef}, létalité {lethality:+}, Physique {physique:+},"
            " armure {armour:+}, soit {damage}.",
            **values,
            armour=-stopped,
            damage=damage,
        )
    else:
        text = _(
            "Dommages : Poff {poff} − Pdef {pdef}, létalité {lethality:+}, Physique {physique:+},"
            " armure {armour:+}, soit {damage}.",
            **values,
            armour=-stopped,
            damage=damage,
        )
    ruling = "C22" if pdef > poff or not damage else "C23" if min(terms.physique, terms.lethality) < 0 else None
    return (*_armour_steps(terms, stopped, rules), Step(text, "tir" if ranged else "contact", ruling))


def _armour_steps(terms: Terms, stopped: int, rules: Rulebook) -> Steps:
    if not terms.worn:
        return ()
    values = {"worn": terms.worn, "armour": terms.armour, "stopped": stopped}
    if rules.armour_absorbs == "total":
        text = _("La protection de {armour} se retranche en entier des dommages.", **values)
    else:
        text = _("La protection de {armour} n'agit que sur la létalité : elle absorbe {stopped}.", **values)
    pierced = Step(_("Face à ce coup, la protection de {worn} ne vaut que {armour}.", **values), "armes")
    return (*([pierced] if terms.armour < terms.worn else []), Step(text, "armes", "C21"))
