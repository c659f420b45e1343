"""Opening and closing a fight, and bringing people into it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from exil_core.campaign.documents import RECORDS, SCENES, Line, Record, Scene
from exil_core.campaign.scenes import drop_scene, fight_of, keep_fight
from exil_core.campaign.state import State
from exil_core.engine.errors import whole
from exil_core.engine.trace import Step
from exil_core.rules.character import LONGEST_NAME, Character, checked_name
from exil_core.rules.combat.fight import NEUTRAL, Combatant, end_fight, join, weapon_of
from exil_core.rules.combat.figures import MOST_COMBATANTS
from exil_core.rules.health import health
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, listed, shown

PARTY, FOES = "party", "foes"
SIDE_NAMES = {FOES: _("Adversaires"), PARTY: _("Groupe"), NEUTRAL: _("Neutres")}


def open_fight(state: State, name: str = "") -> Line:
    """A new scene, the last of `state.all(SCENES)`, with the players' living characters in it."""
    scene = Scene(state.new_id(), checked_name(name or _free_name(state), _("Nom du combat")))
    state.put(SCENES, scene.id, scene)
    party = [one.id for one in state.characters if one.character.player and health(one.character, state.rules).alive]
    steps = bring(state, scene.id, party, PARTY).steps if len(party) < MOST_COMBATANTS else ()
    return Line(_("Un combat se prépare : « {name} ».", name=scene.name), steps)


def rename_fight(state: State, scene: int, name: str) -> Line:
    before, name = state.get(SCENES, scene), checked_name(name, _("Nom du combat"))
    state.put(SCENES, scene, replace(before, name=name))
    return Line(_("« {old} » s'appelle désormais « {new} ».", old=before.name, new=name))


def close_fight(state: State, scene: int) -> Line:
    """Wounds stay on the records; the foes who were copied from the shelf go with the scene."""
    name, fight = state.get(SCENES, scene).name, fight_of(state, scene)
    steps = end_fight(fight, rules=state.rules)[1]
    drop_scene(state, scene)
    staying = {str(record.id) for record in state.characters}
    survivors = [one for one in fight.combatants if one.status != "dead" and one.id in staying]
    worn = [(one.name, text) for one in survivors for text in _wear(one, state.rules)]
    if not worn:
        return Line(_("« {name} » prend fin.", name=name), steps)
    text = _(
        "« {name} » prend fin. Armes rechargées ou remises en état pour le prochain combat : {names}.",
        name=name,
        names=listed(dict.fromkeys(owner for owner, __ in worn)),
    )
    return Line(text, (*steps, *(Step(detail, "armes") for __, detail in worn)))


def bring(state: State, scene: int, records: Sequence[int], side: str, *, hidden: bool = False) -> Line:
    fight, steps = fight_of(state, scene), list[Step]()
    newcomers = [state.get(RECORDS, number) for number in records]
    for record in newcomers:
        locked = record.scene is not None and state.rules.fixed_minion_splits
        fight, said = join(
            fight, record.character, side, who=str(record.id), locked=locked, hidden=hidden, rules=state.rules
        )
        steps += said
    keep_fight(state, scene, fight)
    return Line(_("Dans le combat : {names}.", names=listed(record.name for record in newcomers)), tuple(steps))


def muster(
    state: State, scene: int, foe: int | Character, count: int = 1, side: str = FOES, *, hidden: bool = False
) -> Line:
    """Copies of a record from the shelf, or of a sheet, numbered if there are several in the fight."""
    model = Record(0, foe) if isinstance(foe, Character) else state.get(RECORDS, foe)
    whole(count, _("Nombre de combattants"), 1, MOST_COMBATANTS)
    present = [each.name for each in fight_of(state, scene).combatants]
    copies = [
        replace(model, id=state.new_id(), character=replace(model.character, name=name), shelf=False, scene=scene)
        for name in _numbered(model.name, count, present)
    ]
    for copy in copies:
        state.save(copy)
    line = bring(state, scene, [copy.id for copy in copies], side, hidden=hidden)
    return (
        line._replace(text=_("Dans le combat : {name} ×{count}.", name=model.name, count=count)) if count > 1 else line
    )


def keep_foe(state: State, who: int) -> Line:
    """Make a copy from the shelf a character who outlasts the fight."""
    from exil_core.campaign.transfer import check_exportable  # a fight's page need not wait for the roster's readers

    record = state.get(RECORDS, who)
    state.save(replace(record, scene=None))
    check_exportable(state)
    return Line(_("{name} restera dans la campagne après ce combat.", name=record.name))


def _wear(owner: Combatant, rules: Rulebook) -> Iterator[Text]:
    """What the fight did to someone's weapons, of which a sheet keeps no trace."""
    for item in owner.weapons:
        weapon = weapon_of(item, rules)
        names = {"name": owner.name, "weapon": weapon.name}
        if item.ruined or item.place == "ground":
            yield _("{name} avait perdu l'arme « {weapon} » : sa fiche n'en est pas modifiée.", **names)
        elif item.jammed:
            yield _("{name} désenraye l'arme « {weapon} ».", **names)
        if item.rounds not in (None, weapon.magazine) and not item.ruined:
            yield _(
                "{name} recharge l'arme « {weapon} », qui en était à {left} sur {magazine}.",
                left=item.rounds,
                magazine=weapon.magazine,
                **names,
            )


def _numbered(name: str, count: int, present: list[str]) -> list[str]:
    stem = shown(name)[: LONGEST_NAME - 8]
    matches = [re.fullmatch(rf"{re.escape(stem)}(?: ([0-9]{{1,6}}))?", shown(other)) for other in present]
    last = max((int(match[1] or 1) for match in matches if match), default=0)
    return [name] if count == 1 and not last else [f"{stem} {last + index}" for index in range(1, count + 1)]


def _free_name(state: State) -> str:
    taken = {scene.name for scene in state.all(SCENES)}
    names = (str(_("Combat {number}", number=number)) for number in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)
