"""When a firearm lets its owner down."""

from dataclasses import dataclass
from functools import partial

from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.errors import ExilError
from exil_core.engine.trace import Step, Steps
from exil_core.rules.character import Character
from exil_core.rules.checks import Amount, Check, check
from exil_core.rules.combat.passes import EffectRow
from exil_core.rules.d12 import D12
from exil_core.rules.equipment import Weapon
from exil_core.rules.folder import DATA
from exil_core.rules.health import health
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

step = partial(Step, chapter="tir", ruling="C45")


@dataclass(frozen=True, kw_only=True)
class MishapRow(EffectRow):
    lowest: Amount


MISHAPS = DATA.table("firearm_mishaps", MishapRow, required=("nothing", "misfire", "jam", "explosion"))


@dataclass(frozen=True)
class Mishap:
    """`kind` is a key of the table. `penalty` goes to the shooter's next Poff, and `damage` to the shooter."""

    kind: str
    penalty: int
    damage: int
    steps: Steps


def mishap_due(weapon: Weapon, requested: bool, rules: Rulebook = STANDARD) -> bool:
    """Whether a miss with this weapon calls for the table."""
    if requested and rules.mishaps == "off":
        raise ExilError(_("Cette table ne joue pas avec les incidents de tir."))
    if requested and not weapon.firearm:
        raise ExilError(_("Les incidents de tir ne touchent que les armes à feu, et non « {name} ».", name=weapon.name))
    return requested or (weapon.firearm and rules.mishaps == "every_miss")


def firearm_mishap(weapon: Weapon, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Mishap:
    """Dice: the table, then the damage of an explosion."""
    mishap_due(weapon, True, rules)
    source, rows = as_dice(dice, D12), rules[MISHAPS]
    die = source.roll(_("Incident de tir"), D12, tuple(row.lowest - 1 for row in rows.values()))
    row = rows.band(die)
    kind = next(key for key in rows if rows[key] is row)
    steps = [step(_("Incident de tir, dé {die} : « {name} ». {effect}", die=die, name=row.name, effect=row.effect))]
    damage = 0
    if kind == "misfire":
        steps.append(step(_("Le prochain Poff aura {value:+}.", value=row.value)))
    if kind == "explosion":
        blast = source.roll(_("Dommages de l'explosion"), D12)
        damage = max(0, blast + weapon.lethality)
        values = {"die": blast, "lethality": weapon.lethality, "damage": damage}
        steps.append(
            step(_("Dé {die}, létalité {lethality:+} : le tireur perd {damage} PdS, armure ou non.", **values))
        )
    return Mishap(kind, row.value if kind == "misfire" else 0, damage, tuple(steps))


def unjam(
    character: Character, *, penalty: int | None = None, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Check:
    """The Bricoleur roll that clears a jam. `penalty` replaces the wound penalty of the sheet."""
    wounds = health(character, rules).penalty if penalty is None else penalty
    purpose = _("Jet de Bricoleur de {name}", name=character.name)
    return check(character.level("Bricoleur"), modifier=wounds, purpose=purpose, dice=dice, rules=rules)
