"""What one can do in a round besides attacking or handling a weapon."""

from collections.abc import Sequence

from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import ExilError
from exil_core.rules.actions.opposition import Side, opposition
from exil_core.rules.attempts import encumbrance
from exil_core.rules.combat.fight.draft import Draft, Played
from exil_core.rules.combat.fight.standing import fighter
from exil_core.rules.combat.fight.state import Combatant, Fight
from exil_core.rules.combat.ranges import aim_bonus, require_ranged
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _


def hold(fight: Fight, who: str, *, rules: Rulebook = STANDARD) -> Played:
    """Let the others go first. The action can be taken at any later point of the round."""
    draft = Draft(fight, rules)
    draft.say(_("{name} laisse la main et garde son action.", name=draft.able(who).name), ruling="C19")
    draft.change(who, turn="holding")
    draft.end_simultaneity(who)
    return draft.played()


def pass_turn(fight: Fight, who: str, *, rules: Rulebook = STANDARD) -> Played:
    """Spend the action on nothing, or on something that the rules do not count."""
    draft = Draft(fight, rules)
    draft.say(_("{name} n'attaque pas ce tour-ci.", name=draft.able(who, attacking=True).name))
    draft.spend_action(who, keeps_aim=True)
    return draft.played()


def aim(fight: Fight, who: str, target: str, *, rules: Rulebook = STANDARD) -> Played:
    draft = Draft(fight, rules)
    shooter, mark = draft.able(who), target_of(draft, who, target)
    require_ranged(fighter(shooter).main_weapon(rules))
    turns = 1 + (shooter.aim if shooter.aim_at == target else 0)
    draft.change(who, aim=turns, aim_at=target, activity="still")
    draft.spend_action(who, keeps_aim=True)
    values = {"name": shooter.name, "target": mark.name, "bonus": aim_bonus(turns, rules)}
    draft.say(_("{name} vise {target} : {bonus:+} au Poff de son prochain tir.", **values), "tir", "C43")
    return draft.played()


def flee(
    fight: Fight, who: str, pursuers: Sequence[str] | None = None, *, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Played:
    """Beat every pursuer at Sportif; by default they are the foes in contact. Dice: the runaway's, then theirs."""
    draft = Draft(fight, rules, dice)
    runaway = draft.able(who)
    named = runaway.engaged if pursuers is None else pursuers
    chasing = [draft[foe] for foe in dict.fromkeys(named) if draft[foe].standing and foe != who]
    escaped = True
    if chasing:
        race = opposition([_runner(each, rules) for each in (runaway, *chasing)], dice=draft.dice, rules=rules)
        draft.steps += race.steps
        escaped = race.winner == 0
    draft.spend_action(who)
    if escaped:
        draft.change(who, status="fled")
        draft.say(_("{name} s'enfuit.", name=runaway.name), "combat-avance", "C55")
    else:
        draft.say(_("{name} ne parvient pas à s'enfuir.", name=runaway.name), "combat-avance", "C55b")
    return draft.played()


def surrender(fight: Fight, who: str, *, rules: Rulebook = STANDARD) -> Played:
    """At any moment: it takes no action."""
    draft = Draft(fight, rules)
    if draft[who].status not in ("standing", "helpless"):
        raise ExilError(_("{name} est déjà hors de combat.", name=draft[who].name))
    draft.say(_("{name} se rend.", name=draft.change(who, status="yielded").name), "combat-avance", "C55")
    draft.end_simultaneity(who)
    return draft.played()


def target_of(draft: Draft, who: str, target: str) -> Combatant:
    if target == who:
        raise ExilError(_("{name} ne peut pas se prendre pour cible.", name=draft[who].name))
    if draft[target].status in ("dead", "fled"):
        raise ExilError(_("{name} n'est plus une cible.", name=draft[target].name))
    return draft[target]


def _runner(combatant: Combatant, rules: Rulebook) -> Side:
    modifier = combatant.penalty + encumbrance(combatant.character, rules)
    return Side(combatant.character.level("Sportif"), modifier=modifier, name=combatant.name)
