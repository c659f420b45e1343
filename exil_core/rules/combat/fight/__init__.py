"""A whole fight. Each function takes a `Fight` and returns the next one, with the steps that led to it."""

from exil_core.rules.combat.fight.actions import aim, flee, hold, pass_turn, surrender
from exil_core.rules.combat.fight.attacks import Attack, Target, attack, misdirected_at, shoots_at_range
from exil_core.rules.combat.fight.choices import ChoiceNeededError, Option, Question
from exil_core.rules.combat.fight.roster import engage, join, leave, override
from exil_core.rules.combat.fight.rounds import (
    award_initiative,
    declare_edge,
    declare_split,
    end_fight,
    lock_split,
    reorder_tie,
    roll_off_tie,
    start_round,
)
from exil_core.rules.combat.fight.standing import edge, extra_points, fighter, round_potential, weapon_of
from exil_core.rules.combat.fight.state import CONDITION_NAMES, NEUTRAL, STATUS_NAMES, Carried, Combatant, Effect, Fight
from exil_core.rules.combat.fight.weapons import abandon_weapon, change_weapon, clear_jam, free_weapon, pick_up, reload

__all__ = [
    "CONDITION_NAMES",
    "NEUTRAL",
    "STATUS_NAMES",
    "Attack",
    "Carried",
    "ChoiceNeededError",
    "Combatant",
    "Effect",
    "Fight",
    "Option",
    "Question",
    "Target",
    "abandon_weapon",
    "aim",
    "attack",
    "award_initiative",
    "change_weapon",
    "clear_jam",
    "declare_edge",
    "declare_split",
    "edge",
    "end_fight",
    "engage",
    "extra_points",
    "fighter",
    "flee",
    "free_weapon",
    "hold",
    "join",
    "leave",
    "lock_split",
    "misdirected_at",
    "override",
    "pass_turn",
    "pick_up",
    "reload",
    "reorder_tie",
    "roll_off_tie",
    "round_potential",
    "shoots_at_range",
    "start_round",
    "surrender",
    "weapon_of",
]
