"""One combatant's card, where the game master overrides whatever the rules made of them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from exil_core.campaign import line_up
from exil_core.campaign.documents import RECORDS
from exil_core.campaign.line_up import SIDE_NAMES
from exil_core.rules.character import MOST_PDS
from exil_core.rules.checks import LARGEST_MODIFIER
from exil_core.rules.combat import fight as fighting
from exil_core.rules.combat.fight import CONDITION_NAMES, STATUS_NAMES, Combatant, Effect
from exil_core.rules.combat.figures import MOST_POINTS
from exil_core.rules.combat.ranges import ACTIVITIES
from exil_core.rules.equipment import Weapon, catalogue
from exil_core.rules.health import health
from exil_core.text import _, signed
from exil_widgets.table.desk import Offer
from exil_widgets.table.fight import roster
from exil_widgets.table.fight.bout import Bout, Run

PDS_STEPS = (-10, -5, -3, -2, -1, 1, 2, 3, 5)
FIELD = "f-"


def sheet(bout: Bout, who: Combatant) -> None:
    desk, now = bout.desk, health(who.character, bout.rules)
    bout.title(who.name, _("{pds} PdS sur {capital} · {state}", pds=now.pds, capital=now.capital, state=now.name))
    reached = {step: max(-MOST_PDS, now.pds + step) for step in PDS_STEPS}
    steps = (Offer(f"pds:{step}", signed(step), _setting_pds(bout, who, pds)) for step, pds in reached.items())
    desk.offer(steps, _("Points de Santé"), "pad")
    desk.offer(_statuses(bout, who), _("État"))
    desk.offer(_situation(bout, who), _("Situation"))
    desk.offer(
        (
            Offer(
                f"effet:{at}",
                roster.effect_label(effect),
                bout.adjusting(who.id, effects=_without(who.effects, at)),
                "✕",
            )
            for at, effect in enumerate(who.effects)
        ),
        _("Effets à lever"),
    )
    with desk.group(_("Chiffres"), folded=True):
        _figures(bout, who)
    with desk.group(_("Armes"), folded=True):
        _weapons(bout, who)
    with desk.group(_("Contacts"), folded=True):
        _contacts(bout, who)
    desk.offer(_partings(bout, who), style="row desk-foot")


def _setting_pds(bout: Bout, who: Combatant, pds: int) -> Run:
    return bout.adjusting(who.id, pds=_kept_pds(bout, who, pds))


def _kept_pds(bout: Bout, who: Combatant, pds: int) -> int | None:
    return None if pds >= health(who.character, bout.rules).capital else pds


def _without(effects: tuple[Effect, ...], index: int) -> tuple[Effect, ...]:
    return effects[:index] + effects[index + 1 :]


def _statuses(bout: Bout, who: Combatant) -> Iterator[Offer]:
    for status, name in STATUS_NAMES.items():
        run = bout.adjusting(who.id, status=status)
        if status == "yielded" and who.standing:
            run = bout.playing(fighting.surrender, who.id)
        yield Offer(f"etat:{status}", name, bout.closing(run), on=status == who.status)


def _situation(bout: Bout, who: Combatant) -> Iterator[Offer]:
    for key, row in bout.rules[ACTIVITIES].items():
        yield Offer(f"allure:{key}", row.name, bout.adjusting(who.id, activity=key), on=key == who.activity)
    for condition, name in CONDITION_NAMES.items():
        others = [each for each in who.conditions if each != condition]
        held = condition in who.conditions
        yield Offer(
            condition, name, bout.adjusting(who.id, conditions=others if held else [*others, condition]), on=held
        )
    if bout.fight.round:
        done = who.turn == "done"
        yield Offer("agi", _("A agi"), bout.adjusting(who.id, turn="ready" if done else "done"), on=done)


def _figures(bout: Bout, who: Combatant) -> None:
    """Only the boxes that were touched are applied, so that the others follow the fight."""
    desk, prefix, now = bout.desk, f"{FIELD}{who.id}-", health(who.character, bout.rules)
    values: dict[str, Any] = {
        "name": desk.text(f"{prefix}name", _("Nom"), who.name),
        "side": desk.pick(f"{prefix}side", _("Camp"), SIDE_NAMES, who.side),
        "pds": desk.whole(f"{prefix}pds", _("PdS"), -MOST_PDS, now.capital, now.pds),
        "modifier": desk.whole(
            f"{prefix}modifier", _("Modificateur de PC"), -LARGEST_MODIFIER, LARGEST_MODIFIER, who.modifier
        ),
        "poff": desk.whole(f"{prefix}poff", _("Poff de ce tour"), 0, MOST_POINTS, who.poff),
        "pdef": desk.whole(f"{prefix}pdef", _("Pdef de ce tour"), 0, MOST_POINTS, who.pdef),
        "shock_failures": desk.whole(f"{prefix}shock_failures", _("Chocs subis"), 0, MOST_PDS, who.shock_failures),
    }
    changes = {name: value for name, value in values.items() if f"{prefix}{name}" in desk.values}
    if "pds" in changes:
        changes["pds"] = _kept_pds(bout, who, changes["pds"])
    if "name" in changes:
        changes["character"] = replace(who.character, name=changes.pop("name"))
    if desk.button("corriger", _("Appliquer"), primary=True) and (not changes or bout.adjusting(who.id, **changes)()):
        desk.forget(FIELD)


def _weapons(bout: Bout, who: Combatant) -> None:
    desk, rules = bout.desk, bout.rules
    for at, item in enumerate(who.weapons):
        weapon = fighting.weapon_of(item, rules)
        desk.offer(
            _handling(bout, who, at, weapon), _("{name} (détruite)", name=weapon.name) if item.ruined else weapon.name
        )
    names = {row.name: row.name for row in catalogue(Weapon, rules)}
    chosen = desk.pick(f"{FIELD}arme", _("Une autre arme"), names, clamp=True)
    if desk.button("degainer", _("Prendre en main")):
        bout.playing(fighting.change_weapon, who.id, chosen)()


def _handling(bout: Bout, who: Combatant, at: int, weapon: Weapon) -> Iterator[Offer]:
    item = who.weapons[at]

    def setting(**changes: Any) -> Run:
        return bout.adjusting(who.id, weapons=(*who.weapons[:at], replace(item, **changes), *who.weapons[at + 1 :]))

    if item.place == "ground" or item.ruined:
        yield Offer(f"rendre:{at}", _("La lui rendre"), setting(place="stowed", ruined=False))
        return
    for place, label in (("main", _("En main")), ("second", _("Seconde main"))):
        held = item.place == place
        take = bout.playing(fighting.change_weapon, who.id, None if held else at, second=place == "second")
        yield Offer(f"{place}:{at}", label, take, on=held)
    yield Offer(f"lacher:{at}", _("Lâcher"), bout.playing(fighting.abandon_weapon, who.id, at))
    if weapon.firearm:
        left = weapon.magazine if item.rounds is None else item.rounds
        yield Offer(f"enrayee:{at}", _("Enrayée"), setting(jammed=not item.jammed), on=item.jammed)
        yield Offer(f"moins:{at}", _("−1 munition"), setting(rounds=max(0, left - 1)))
        yield Offer(f"plus:{at}", signed(1), setting(rounds=min(weapon.magazine, left + 1)))
        yield Offer(f"plein:{at}", _("Plein"), setting(rounds=None), f"{left}/{weapon.magazine}")


def _contacts(bout: Bout, who: Combatant) -> None:
    foes = (each for each in bout.fight.combatants if each.id in who.engaged or (each.standing and each.opposes(who)))
    bout.desk.offer(
        Offer(
            f"contact:{foe.id}",
            foe.name,
            bout.playing(fighting.engage, who.id, foe.id, foe.id not in who.engaged),
            on=foe.id in who.engaged,
        )
        for foe in foes
    )


def _partings(bout: Bout, who: Combatant) -> Iterator[Offer]:
    if bout.fight.round and who.can_act:
        yield Offer(f"agir:{who.id}", _("Agir maintenant"), lambda: None)  # the roster answers it
    if bout.desk.state.get(RECORDS, int(who.id)).scene is not None:
        yield Offer("conserver", _("Garder après le combat"), partial(bout.desk.act, line_up.keep_foe, int(who.id)))
    yield Offer("retirer", _("Retirer du combat"), bout.closing(bout.playing(fighting.leave, who.id)))
