"""The forecast and the split advice, on the fight as it stands. NumPy is only imported if they are asked for."""

from dataclasses import replace
from typing import TYPE_CHECKING

from exil_core.campaign.line_up import FOES, PARTY
from exil_core.rules.combat.fight import Combatant, fighter
from exil_core.rules.combat.fight.standing import with_kept_split
from exil_core.rules.combat.splits import potential
from exil_core.rules.health import fight_penalty, health
from exil_core.text import _
from exil_widgets.parts.views import note
from exil_widgets.table.fight import attitude
from exil_widgets.table.fight.bout import Bout

if TYPE_CHECKING:
    from exil_core.analysis.line_up import Participant

FARTHEST = 1000


def danger(bout: Bout) -> None:
    from exil_core.analysis.line_up import USUAL_METRES, Tactics
    from exil_widgets.calculators.forecasts.encounter_views import show_forecast

    desk = bout.desk
    bout.title(_("Danger"), _("Si le combat se poursuit d'ici."))
    metres = desk.whole("distance", _("Distance des tireurs (m)"), 0, FARTHEST, USUAL_METRES)
    ours, theirs = (
        [each for each in bout.fight.combatants if each.standing and each.side == side] for side in (PARTY, FOES)
    )
    party, foes = (
        tuple(_participant(bout, each, metres, facing) for each in side)
        for side, facing in ((ours, theirs), (theirs, ours))
    )
    if not party or not foes:
        bout.desk.add(note(_("Pour une prévision, il faut quelqu'un debout dans le groupe et parmi ses adversaires.")))
        return
    show_forecast(desk, (party, foes), (Tactics(), Tactics()), bout.rules)
    if any(one.busy for one in (*party, *foes)):
        desk.show(note(_("Qui a son arme à terre ou coincée passe son premier tour à la reprendre.")))


def advice(bout: Bout, who: Combatant) -> None:
    from exil_widgets.calculators.forecasts.duel_advice import show_advice

    bout.title(_("Conseil à {name}", name=who.name), _("PC {pc}", pc=who.pc))
    attitude.splits(bout, who, [who.id])
    foes = {each.id: each.name for each in bout.fight.combatants if each.standing and each.opposes(who)}
    if not foes or not who.standing:
        bout.desk.add(note(_("Pour un conseil, il faut deux adversaires debout.")))
        return
    in_melee = [foe for foe in foes if not fighter(bout.everyone[foe]).main_weapon(bout.rules).ranged]
    usual = next((foe for foe in (*who.engaged, *in_melee) if foe in foes), None)
    foe = bout.everyone[bout.desk.pick(f"contre{who.id}", _("Face à"), foes, usual, clamp=True)]
    one, other = fighter(who), fighter(foe)
    modifiers = _lasting_modifier(bout, who), _lasting_modifier(bout, foe)
    show_advice(bout.desk, (one, other), (who.poff, foe.poff), bout.rules, modifiers)
    if any(modifiers):
        bout.desk.show(note(_("Les effets et l'adrénaline de ce tour sont comptés comme s'ils duraient tout le duel.")))


def _lasting_modifier(bout: Bout, one: Combatant) -> int:
    """What effects and adrenaline add to the sheet's PC. A wound of this round is felt for the rest of the duel."""
    sheet, rules = fighter(one), bout.rules
    adrenaline = fight_penalty(sheet, one.carried_penalty, rules) - health(sheet, rules).penalty
    return one.pc - potential(sheet, penalty=one.penalty, rules=rules).pc + adrenaline


def _participant(bout: Bout, one: Combatant, metres: int, foes: list[Combatant]) -> "Participant":
    from exil_core.analysis.line_up import Participant

    recovered = _with_weapon_back(bout, one)
    one = recovered or one
    sheet, index = fighter(one), one.hand("main")
    weapon = sheet.main_weapon(bout.rules)
    given = Participant(sheet, poff=one.poff, modifier=one.modifier, carried=one.carried_penalty, busy=bool(recovered))
    if index is None or not weapon.ranged:
        return given
    item = one.weapons[index]
    engaged = next((at for at, foe in enumerate(foes) if foe.id in one.engaged), None)
    return replace(given, metres=min(metres, weapon.extreme), rounds=item.rounds, jammed=item.jammed, engaged=engaged)


def _with_weapon_back(bout: Bout, one: Combatant) -> Combatant | None:
    """One whose weapon is stuck or on the ground, after the action that gets it back."""
    dropped = next((item for item in one.weapons if item.place == "ground" and not item.ruined), None)
    if one.disarmed and dropped:
        one = replace(one, weapons=(*one.weapons, replace(dropped, place="main")))
    elif not one.stuck:
        return None
    return with_kept_split(one, potential(fighter(one), modifier=one.modifier, penalty=one.penalty, rules=bout.rules))
