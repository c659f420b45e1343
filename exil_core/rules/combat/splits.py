"""The Potentiel de Combat, and its split between attack and defence."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from exil_core.engine.errors import ExilError, whole
from exil_core.engine.trace import Step, Steps
from exil_core.rules.character import Character
from exil_core.rules.checks import checked_modifier
from exil_core.rules.combat.armament import Arms, arms, shield_value, weapon_handling
from exil_core.rules.combat.figures import checked_pdef, halved
from exil_core.rules.health import health
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

step = partial(Step, chapter="contact")


class Split(NamedTuple):
    poff: int
    pdef: int


@dataclass(frozen=True)
class Potential:
    """`level` is that of the Talent in use. `highest_pdef` is under the PC when a weapon's précision is part of it."""

    pc: int
    level: int
    highest_pdef: int
    steps: Steps = ()

    @property
    def lowest_poff(self) -> int:
        return self.pc - self.highest_pdef

    @property
    def splits(self) -> list[Split]:
        """Every legal split, by rising Poff."""
        return [self.fitted(poff) for poff in range(self.lowest_poff, self.pc + 1)]

    @property
    def default_split(self) -> Split:
        return self.fitted(halved(self.pc))

    def fitted(self, poff: int) -> Split:
        """The legal split nearest to this Poff."""
        kept = max(self.lowest_poff, min(poff, self.pc))
        return Split(kept, self.pc - kept)

    def split(self, poff: int, pdef: int | None = None) -> Split:
        """The split that someone declares, if it is legal."""
        chosen = self.fitted(whole(poff, _("Poff"), 0, self.pc))
        if chosen.poff != poff:
            message = _(
                "La précision d'une arme de tir ne sert pas à se défendre : il faut un Poff d'au moins {lowest}.",
                lowest=self.lowest_poff,
            )
            raise ExilError(message)
        if pdef is not None and checked_pdef(pdef) != chosen.pdef:
            raise ExilError(
                _("Poff {poff} et Pdef {pdef} ne font pas le PC de {pc}.", poff=poff, pdef=pdef, pc=self.pc)
            )
        return chosen


def combat_points(held: Arms, modifiers: int = 0) -> int:
    """The PC alone. `modifiers` includes the wound penalty."""
    return max(0, held.level + held.handling + modifiers)


def potential(
    character: Character, *, modifier: int = 0, penalty: int | None = None, rules: Rulebook = STANDARD
) -> Potential:
    """`modifier` is the situation; `penalty` replaces the wound penalty of the sheet, as adrenaline does."""
    held = arms(character, rules)
    wounds = health(character, rules).penalty if penalty is None else checked_modifier(penalty, _("Malus de blessure"))
    pc = combat_points(held, wounds + checked_modifier(modifier))
    highest_pdef = max(0, pc - held.precision)
    steps = [*_hands_steps(character, held, rules), *_sum_steps(character, held, wounds, modifier, pc)]
    if highest_pdef < pc:
        text = _("La précision ne sert pas à se défendre : le Pdef ne peut dépasser {most}.", most=highest_pdef)
        steps.append(step(text, ruling="C14"))
    return Potential(pc, held.level, highest_pdef, tuple(steps))


def shielded_pdef(character: Character, pdef: int, rules: Rulebook = STANDARD) -> tuple[int, Steps]:
    """The Pdef that an attack meets, for tables that add the shield to it."""
    bonus = shield_value(character, "defence", rules)
    if not bonus:
        return pdef, ()
    text = _("Le bouclier renforce le Pdef : {pdef} + {bonus} = {total}.", pdef=pdef, bonus=bonus, total=pdef + bonus)
    return pdef + bonus, (Step(text, "armes", "C52"),)


def _hands_steps(character: Character, held: Arms, rules: Rulebook) -> Iterator[Step]:
    if held.weapon.double:
        text = _("Arme double : sa maniabilité compte deux fois, soit {bonus:+}.", bonus=weapon_handling(held.weapon))
        yield Step(text, "armes", "C51")
    if held.second:
        text = _(
            "Seconde arme, {weapon} : {bonus:+} de plus.", weapon=held.second.name, bonus=weapon_handling(held.second)
        )
        yield Step(text, "combat-avance", "C51")
    elif held.shield_handling:
        yield Step(
            _("Le bouclier sert de seconde arme : {bonus:+} de plus.", bonus=held.shield_handling), "armes", "C52"
        )
    elif character.second_weapon and rules.two_weapons:
        yield Step(_("Le Talent est trop bas pour tirer parti d'une seconde arme."), "combat-avance", "C51")
    elif character.second_weapon:
        yield Step(_("À cette table, la seconde arme ne compte pas."), "combat-avance", "O2")


def _sum_steps(character: Character, held: Arms, wounds: int, modifier: int, pc: int) -> Iterator[Step]:
    values = {"name": character.name, "talent": held.weapon.talent, "level": held.level, "handling": held.handling}
    if wounds or modifier:
        text = _(
            "{name} : {talent} {level}, arme {handling:+}, blessures {wounds:+}, circonstances {modifier:+},"
            " soit un PC de {pc}.",
            **values,
            wounds=wounds,
            modifier=modifier,
            pc=pc,
        )
    else:
        text = _("{name} : {talent} {level}, arme {handling:+}, soit un PC de {pc}.", **values, pc=pc)
    yield step(text)
    if not pc:
        yield step(_("Le PC ne descend pas sous 0 : ni attaque, ni défense."), ruling="C15")
