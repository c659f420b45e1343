"""The card of whoever acts: their attack, and the other things that they could do."""

from collections.abc import Callable, Iterator
from functools import partial

from exil_core.campaign import fights, line_up
from exil_core.engine.errors import ExilError
from exil_core.rules.combat import fight as fighting
from exil_core.rules.combat.fight import Carried, Combatant
from exil_core.rules.combat.fight.draft import Played
from exil_core.rules.combat.fight.weapons import ready_rounds
from exil_core.text import _
from exil_widgets.parts.views import note, warning
from exil_widgets.table.desk import Offer
from exil_widgets.table.fight import attitude, entry, roster
from exil_widgets.table.fight.assault import assault, pick_targets
from exil_widgets.table.fight.bout import Bout
from exil_widgets.table.fight.entry import DEED, DICE, TARGETS, Action, Entry, Values

AIM, FLEE, UNJAM, ROLL_OFF = "viser", "fuir", "desenrayer", "departage"
_ROLLED: dict[str, Callable[..., Played]] = {
    FLEE: fighting.flee,
    UNJAM: fighting.clear_jam,
    ROLL_OFF: fighting.roll_off_tie,
}


def prompt(bout: Bout) -> None:
    actor, started = entry.actor(bout), entry.stored(bout)
    changed = [each for each in bout.fight.in_order if each.resplit and each.standing]
    if changed and not bout.fight.begun and not started:
        attitude.ask_again(bout, changed)
    elif actor is None:
        _round_over(bout)
    else:
        _turn(Entry(bout, actor))


def _round_over(bout: Bout) -> None:
    bout.title(_("Fin du tour {round}", round=bout.fight.round), closable=False)
    bout.desk.add(note(_("Chacun garde son attitude. Pour en changer une, cliquez sur son Poff et son Pdef.")))
    following = bout.starting()
    bout.desk.offer([Offer("suivant", _("Tour suivant"), following, shortcut="enter", primary=True)])
    _suggest_ending(bout)


def _suggest_ending(bout: Bout) -> None:
    if len(bout.fight.sides_standing) < 2:
        close = partial(bout.desk.act, line_up.close_fight, bout.scene)
        bout.desk.offer(
            [Offer("conclure", _("Terminer le combat"), close, primary=True)], _("Plus personne ne s'oppose.")
        )


def _turn(now: Entry) -> None:
    bout, who = now.bout, now.who
    weapon = roster.armed_with(who, bout.rules)
    detail = _("{weapon} · Poff {poff} · Pdef {pdef}", weapon=weapon, poff=who.poff, pdef=who.pdef)
    bout.title(who.name, detail, closable=False)
    if now[DEED] in (FLEE, UNJAM, ROLL_OFF):
        now.declare = partial(_rolled_deed, bout, who)
        now.ask()
    elif now[DEED] == AIM:
        pick_targets(now, _("Qui viser ?"), lambda target: bout.playing(fighting.aim, who.id, target))
    else:
        _attack(now)
    in_turn = who is bout.fight.actor
    give_up = Offer("abandonner", _("Revenir à l'ordre"), partial(bout.desk.jot, bout.scene, {}), shortcut="escape")
    if now[DEED] or now[TARGETS]:
        again = give_up.run if in_turn else partial(entry.begin, bout, who.id)
        bout.desk.offer([give_up._replace(label=_("Autre action"), run=again)], style="row desk-aside")
    else:
        bout.desk.offer([*_deeds(now), *([] if in_turn else [give_up])], style="row desk-foot")
        _suggest_ending(bout)


def _attack(now: Entry) -> None:
    try:
        ready_rounds(now.who, "main", now.bout.rules)
    except ExilError as error:
        now.desk.add(warning(error.message))
    else:
        assault(now)


def _rolled_deed(bout: Bout, who: Combatant, values: Values) -> Action:
    tie = next((tie for tie in bout.fight.ties if who.id in tie), ())
    rule, subject = _ROLLED[values[DEED]], tie if values[DEED] == ROLL_OFF else who.id
    return lambda state, dice, choices: fights.roll(state, bout.scene, rule, subject, dice=dice)


def _short_of_rounds(bout: Bout, item: Carried) -> bool:
    return item.rounds is not None and item.rounds < fighting.weapon_of(item, bout.rules).magazine


def _deeds(now: Entry) -> Iterator[Offer]:
    bout, who = now.bout, now.who
    index = who.hand("main")
    item = None if index is None else who.weapons[index]
    weapon = fighting.fighter(who).main_weapon(bout.rules)

    def rolling(deed: str) -> object:
        now.declare = partial(_rolled_deed, bout, who)
        return now.advancing(**{DEED: deed, DICE: ""})()

    passing = Offer("passer", _("Passer"), bout.playing(fighting.pass_turn, who.id), shortcut="p")
    if not who.standing:  # felled by a simultaneous blow, with only an attack left
        yield passing
        return
    if who.jammed_hand is not None:
        yield Offer(UNJAM, _("Désenrayer"), partial(rolling, UNJAM), shortcut="e", primary=who.jammed_hand == index)
    if item and _short_of_rounds(bout, item):
        reload = bout.playing(fighting.reload, who.id)
        yield Offer("recharger", _("Recharger"), reload, shortcut="r", primary=not item.rounds and not item.jammed)
    if (second := who.hand("second")) is not None and _short_of_rounds(bout, who.weapons[second]):
        yield Offer("recharger_seconde", _("Recharger l'autre arme"), bout.playing(fighting.reload, who.id, second))
    if who.stuck and not who.newly_stuck(bout.fight.round):
        yield Offer("degager", _("Dégager l'arme"), bout.playing(fighting.free_weapon, who.id), primary=True)
    if any(carried.place == "ground" and not carried.ruined for carried in who.weapons):
        yield Offer("ramasser", _("Ramasser l'arme"), bout.playing(fighting.pick_up, who.id), primary=True)
    if weapon.ranged:
        yield Offer(AIM, _("Viser"), now.noting(**{DEED: AIM}), shortcut="v")
    if who.turn == "ready":
        yield Offer("attendre", _("Laisser la main"), bout.playing(fighting.hold, who.id), shortcut="l")
    yield passing
    yield Offer(FLEE, _("Fuir"), partial(rolling, FLEE), shortcut="f")
    yield Offer("rendre", _("Se rendre"), bout.playing(fighting.surrender, who.id))
    if not bout.rules.simultaneous_blows and any(who.id in tie for tie in bout.fight.ties):
        yield Offer(ROLL_OFF, _("Départager aux dés"), partial(rolling, ROLL_OFF))
    yield attitude.advice_button(bout, who)
