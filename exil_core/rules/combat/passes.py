"""Winning passes: which ones a hit offers, and the damage that each would do."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from exil_core.engine.errors import one_of
from exil_core.engine.tables import Row, Rows
from exil_core.rules.character import Character
from exil_core.rules.checks import Amount, Modifier
from exil_core.rules.combat.armament import Arms, arms, holds_weapon
from exil_core.rules.combat.damage import Terms, undefended_damage
from exil_core.rules.folder import DATA
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _, phrase

MIGHTY_BLOW, CHECKMATE, FATAL_SHOT, INVENTED = "mighty_blow", "checkmate", "fatal_shot", "invented"


@dataclass(frozen=True, kw_only=True)
class Tier(Row):
    lowest: Amount
    mighty_blow: Amount
    passes: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class EffectRow(Row):
    effect: str
    value: Modifier = 0


MELEE_TIERS = DATA.table("melee_pass_tiers", Tier)
RANGED_TIERS = DATA.table("ranged_pass_tiers", Tier)
MELEE_PASSES = DATA.table("melee_passes", EffectRow, required=(MIGHTY_BLOW, INVENTED))
RANGED_PASSES = DATA.table("ranged_passes", EffectRow, required=(MIGHTY_BLOW, INVENTED))


class Pass(NamedTuple):
    """A pass on offer. `damage` is the whole blow's if it is chosen, and `value` the pass's own figure."""

    key: str
    name: str
    effect: str
    value: int
    damage: int


def pass_rows(ranged: bool, rules: Rulebook = STANDARD) -> Rows[EffectRow]:
    return rules[RANGED_PASSES if ranged else MELEE_PASSES]


@lru_cache(maxsize=1024)
def unlocked(poff: int, ranged: bool = False, rules: Rulebook = STANDARD) -> tuple[Pass, ...]:
    """The passes within reach of an effective Poff, whatever their conditions, with no damage worked out yet."""
    rows = pass_rows(ranged, rules)
    tiers = [tier for tier in rules[RANGED_TIERS if ranged else MELEE_TIERS].values() if tier.lowest <= poff]
    keys = [one_of(key, _("Passe gagnante"), rows) for tier in tiers for key in tier.passes]
    mighty = max((tier.mighty_blow for tier in tiers), default=0)
    values = {MIGHTY_BLOW: mighty, FATAL_SHOT: mighty}
    return tuple(
        Pass(key, rows[key].name, rows[key].effect, values.get(key, rows[key].value), 0)
        for key in ([MIGHTY_BLOW, *keys, INVENTED] if tiers else [])
    )


def mighty_bonus(poff: int, ranged: bool = False, rules: Rulebook = STANDARD) -> int:
    """The strongest coup puissant within reach."""
    within_reach = unlocked(poff, ranged, rules)
    return within_reach[0].value if within_reach else 0


def fatal_shot_kills(target: Character, rules: Rulebook = STANDARD) -> bool:
    return rules.fatal_shot == "kills" or (rules.fatal_shot == "spares_players" and not target.player)


def strongest_pass(poff: int, target: Character, ranged: bool = False, rules: Rulebook = STANDARD) -> str:
    """The pass that ends the target's fight, if there is one, or else the coup puissant."""
    keys = [offer.key for offer in unlocked(poff, ranged, rules)]
    if CHECKMATE in keys:
        return CHECKMATE
    return FATAL_SHOT if FATAL_SHOT in keys and fatal_shot_kills(target, rules) else MIGHTY_BLOW


def barred_in_melee(held: Arms, defender: Character, has_ally: bool, rules: Rulebook) -> set[str]:
    """The melee passes whose conditions are not met (C29, C32, C33)."""
    armed = holds_weapon(defender, rules)
    barred = set() if has_ally else {"jostle"}
    if not armed:
        barred.add("stuck_weapon")
    if not (armed or held.weapon.entangles) or held.level <= arms(defender, rules).level:
        barred |= {"disarm", "hit_and_disarm"}
    return barred


def offered(
    poff: int, pdef: int, terms: Terms, defender: Character, ranged: bool, barred: set[str], rules: Rulebook
) -> tuple[Pass, ...]:
    plain = undefended_damage(poff, pdef, terms, rules)
    offers = []
    for key, name, effect, value, __ in unlocked(poff, ranged, rules):
        if key in barred:
            continue
        damage = plain
        if key == FATAL_SHOT and not fatal_shot_kills(defender, rules):
            damage, effect = plain + value, phrase("À cette table, il vaut ici le plus fort des coups puissants.")
        elif key == MIGHTY_BLOW or (key == "gap" and not terms.worn):
            damage = plain + value
        elif key == "gap":
            damage = undefended_damage(poff, pdef, terms._replace(armour=0), rules)
        elif key == CHECKMATE or (key == "disarm" and not ranged):
            damage = 0
        offers.append(Pass(key, name, effect, value, damage))
    return tuple(offers)
