"""The combatants in their order: one row each, drawn again only when it changes."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from exil_core.campaign.line_up import SIDE_NAMES
from exil_core.rules.combat.fight import CONDITION_NAMES, STATUS_NAMES, Combatant, Effect, reorder_tie, weapon_of
from exil_core.rules.combat.figures import MOST_COMBATANTS
from exil_core.rules.combat.ranges import ACTIVITIES
from exil_core.rules.equipment import bare_hands
from exil_core.rules.health import health
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, plural, typeset
from exil_widgets.caching import cache_by_language
from exil_widgets.parts.fields import Label
from exil_widgets.table.fight import entry
from exil_widgets.table.fight.bout import VIEW, Bout, view


class Place(NamedTuple):
    """`tie` is "first" or "next" among those of equal initiative."""

    acts: bool
    tie: str
    playing: bool
    declared: bool


def rows(bout: Bout) -> Markup:
    fight, actor = bout.fight, entry.actor(bout)
    ties = {who: "next" if at else "first" for tie in fight.ties for at, who in enumerate(tie)}
    return Markup().join(
        _row(
            each,
            Place(each is actor, ties.get(each.id, ""), fight.round > 0, int(each.id) in bout.declared),
            _awaited(each, fight.round),
            bout.rules,
        )
        for each in fight.in_order
    )


def answer(bout: Bout) -> None:
    verb, __, who = bout.desk.press.partition(":")
    if who not in bout.everyone:
        return
    if verb == "cacher":
        bout.adjusting(who, hidden=not bout.everyone[who].hidden)()
    elif verb == "agir":
        entry.begin(bout, who)
        bout.desk.store(VIEW, "")
    elif verb == "monter":
        for tie in (list(tie) for tie in bout.fight.ties if who in tie[1:]):
            tie.insert(tie.index(who) - 1, tie.pop(tie.index(who)))
            bout.playing(reorder_tie, tie)()


def armed_with(combatant: Combatant, rules: Rulebook) -> Label:
    index = combatant.hand("main")
    if index is None:
        return bare_hands(rules).name
    item = combatant.weapons[index]
    weapon = weapon_of(item, rules)
    name = typeset(item.weapon) if isinstance(item.weapon, str) else weapon.name
    if not weapon.firearm:
        return name
    left = weapon.magazine if item.rounds is None else item.rounds
    return _("{name} {left}/{magazine}", name=name, left=left, magazine=weapon.magazine)


def effect_label(effect: Effect, awaited: bool = False) -> Label:
    label = _("{name} {value:+}", name=effect.name, value=effect.value) if effect.value else effect.name
    return _("{effect} au prochain tour", effect=label) if awaited else label


def _awaited(combatant: Combatant, round_: int) -> tuple[bool, ...]:
    return tuple(effect.first > round_ for effect in combatant.effects)


@cache_by_language(2 * MOST_COMBATANTS)
def _row(combatant: Combatant, place: Place, awaited: tuple[bool, ...], rules: Rulebook) -> Markup:
    tags = [
        *([(_("A déclaré"), "good")] if place.declared else []),
        *_tags(combatant, rules),
        *((effect_label(*pair), "cool") for pair in zip(combatant.effects, awaited, strict=True)),
    ]
    side = SIDE_NAMES.get(combatant.side, combatant.side)
    return view(
        "row", combatant, place, health(combatant.character, rules), armed_with(combatant, rules), tags, side, VIEW
    )


def _tags(one: Combatant, rules: Rulebook) -> Iterator[tuple[Text | str, str]]:
    held = [item for item in one.weapons if item.place == "main"]
    flags = (
        (not one.standing, STATUS_NAMES[one.status], "bad"),
        (one.hidden, _("Hors de vue"), "muted"),
        (one.standing and one.turn == "holding", _("En attente"), "accent"),
        (one.awarded, _("Initiative"), "accent"),
        (one.resplit, _("PC modifié"), "accent"),
        (one.standing and one.engaged, _("Au contact"), "muted"),
        (one.activity != "still", rules[ACTIVITIES][one.activity].name, "muted"),
        (one.aim, plural("Vise depuis {count} tour", "Vise depuis {count} tours", one.aim), "cool"),
        (one.modifier, _("PC {modifier:+}", modifier=one.modifier), "cool"),
        (one.shock_failures, plural("{count} choc", "{count} chocs", one.shock_failures), "bad"),
        (one.disarmed, _("Arme à terre"), "bad"),
        (any(item.jammed for item in held), _("Enrayée"), "bad"),
        (any(item.rounds == 0 for item in held), _("Vide"), "bad"),
    )
    yield from ((label, tone) for shown, label, tone in flags if shown)
    yield from ((CONDITION_NAMES[condition], "bad") for condition in one.conditions)
