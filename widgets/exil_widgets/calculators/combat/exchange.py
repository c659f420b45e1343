"""Plays one melee turn between two fighters, in initiative order, with the reader's dice and choices."""

from functools import partial
from itertools import count
from typing import NamedTuple

from exil_core.engine.dice import Dice
from exil_core.rules.character import Character
from exil_core.rules.combat import fight as combat
from exil_core.rules.combat.fight import STATUS_NAMES, Attack, Combatant, Fight, Option, Question, Target
from exil_core.rules.combat.fight.draft import Played
from exil_core.rules.health import health
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _, typeset
from exil_widgets.calculators.combat.attacks import pass_label
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, heading, note, stats, trace

_FOE_OF = {"a": "b", "b": "a"}
_EXAMPLE_DICE = {"a": (4, 9), "b": (3, 5)}


class Duellist(NamedTuple):
    character: Character
    modifier: int
    poff: int


def play_exchange(form: Form, own: Duellist, foe: Duellist, rules: Rulebook) -> None:
    """Stops at the first die that is missing."""
    form.show(heading(_("Jouer la passe d'armes")))
    fight = _in_order(form, _opened(own, foe, rules), rules)
    places = (f"coup{rank}" for rank in count(1))
    while fight and (actor := fight.actor) and fight[_FOE_OF[actor.id]].status != "dead":
        with form.group(_("À {name} de frapper", name=actor.name), place=next(places)):
            fight = _act(form, fight, actor, rules)
    if fight:
        _show_outcome(form, fight, rules)


def _opened(own: Duellist, foe: Duellist, rules: Rulebook) -> Fight:
    fight = Fight()
    for who, duellist in zip(_FOE_OF, (own, foe), strict=True):
        fight, __ = combat.join(fight, duellist.character, who, who=who, rules=rules)
        if duellist.modifier:
            fight, __ = combat.override(fight, who, modifier=duellist.modifier, rules=rules)
    fight, __ = combat.start_round(fight, rules=rules)
    for who, duellist in zip(_FOE_OF, (own, foe), strict=True):
        fight, __ = combat.declare_split(fight, who, duellist.poff, rules=rules)
    return fight


def _in_order(form: Form, fight: Fight, rules: Rulebook) -> Fight | None:
    if fight.ties and not rules.simultaneous_blows:
        settle = partial(combat.roll_off_tie, fight, fight.ties[0], rules=rules)
        settled = form.play("egalite", lambda dice: settle(dice=dice))
        if not settled:
            return None
        fight, steps = settled
        form.show(trace(steps, rules))
    first = fight.in_order[0]
    if form.flag("attendre", _("{name} laisse la main", name=first.name)):
        return combat.hold(fight, first.id, rules=rules)[0]
    return fight


def _act(form: Form, fight: Fight, actor: Combatant, rules: Rulebook) -> Fight | None:
    who, asked = actor.id, list[tuple[str, Question]]()

    def choose(question: Question) -> str:
        # The lists are drawn afterwards, under the dice that led to them.
        name = f"{who}_passe" if question.kind == "pass" else f"{who}_choix{len(asked)}"
        asked.append((name, question))
        return _answer(form, name, question).key

    def strike(dice: Dice) -> Played:
        action = Attack(who, (Target(_FOE_OF[who]),), ranged=False)
        return combat.attack(fight, action, choices=choose, dice=dice, rules=rules)

    if actor.disarmed and not form.flag(f"{who}_insister", _("Désarmé, attaquer tout de même"), True):
        played: Played | None = combat.pass_turn(fight, who, rules=rules)
    else:
        played = form.play(f"{who}_de", strike, default=_EXAMPLE_DICE[who])
    for name, question in asked:
        labels = {option.key: pass_label(option.key, option.label, option.damage) for option in question.options}
        form.pick(name, question.prompt, labels, clamp=True)
        if detail := _answer(form, name, question).detail:
            form.show(note(typeset(detail)))
    if not played:
        return None
    fight, steps = played
    form.show(trace(steps, rules))
    return fight


def _answer(form: Form, name: str, question: Question) -> Option:
    wanted = form.peek(name, "")
    return next((option for option in question.options if option.key == wanted), question.options[0])


def _show_outcome(form: Form, fight: Fight, rules: Rulebook) -> None:
    following, __ = combat.start_round(fight, rules=rules)
    form.show(heading(_("À la fin du tour")), stats(*(_standing(each, rules) for each in following.combatants)))


def _standing(combatant: Combatant, rules: Rulebook) -> Stat:
    state = health(combatant.character, rules)
    left = _("{pds} PdS sur {capital}", pds=state.pds, capital=state.capital)
    if not combatant.standing:
        return Stat(combatant.name, left, STATUS_NAMES[combatant.status], "bad")
    return Stat(combatant.name, left, _("{state} ; PC de {pc} au prochain tour", state=state.name, pc=combatant.pc))
