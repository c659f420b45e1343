"""How a fighter's Potentiel de Combat falls with the PdS."""

from dataclasses import replace
from typing import NamedTuple

from exil_core.engine.errors import ExilError, of_kind
from exil_core.rules.character import Character
from exil_core.rules.combat.splits import Potential, Split, potential
from exil_core.rules.health import fight_penalty, health, state_ranges
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _


class Stage(NamedTuple):
    """One state of health, with its PdS counting down."""

    state: str
    pds: range
    penalty: int
    potential: Potential


def stages(character: Character, rules: Rulebook, carried: int | None = None, modifier: int = 0) -> list[Stage]:
    """From unhurt to critical. `carried` is the penalty that the fight began with: by default, today's."""
    before = health(character, rules).penalty if carried is None else carried
    found = []
    for state, span in state_ranges(character.physique, rules).items():
        if span:
            penalty = fight_penalty(replace(character, pds=span[0]), before, rules)
            now = potential(character, modifier=modifier, penalty=penalty, rules=rules)
            found.append(Stage(state, span, penalty, now))
    return found


def living_pds(character: Character, rules: Rulebook) -> int:
    of_kind(character, _("Personnage"), Character)
    of_kind(rules, "rules", Rulebook)
    now = health(character, rules)
    if not now.alive:
        raise ExilError(_("{name} a {pds} PdS : un mort ne se bat plus.", name=character.name, pds=now.pds))
    return now.pds


def kept_split(now: Potential, poff: int | None) -> Split:
    """The split of someone who keeps this Poff as far as the PC allows. None is the default split."""
    return now.default_split if poff is None else now.fitted(poff)
