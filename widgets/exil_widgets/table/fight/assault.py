"""Declaring an attack: its targets, its range and its circumstances."""

from collections.abc import Callable
from functools import partial
from typing import Any

from exil_core.campaign import fights
from exil_core.rules.combat.fight import Combatant, fighter, shoots_at_range
from exil_core.rules.combat.ranges import BANDS, RANGE_BANDS, range_band
from exil_core.rules.health import health
from exil_core.text import _
from exil_widgets.parts.fields import Label
from exil_widgets.table.desk import Offer
from exil_widgets.table.fight import circumstances
from exil_widgets.table.fight.circumstances import METRES, PROCEDURE, Circumstances
from exil_widgets.table.fight.entry import DEED, DICE, TARGETS, Action, Entry, Values, digit

BURST, SEVERAL = "rafale", "plusieurs"
BAND, ANYONE = "portee", "toutes"


def assault(now: Entry) -> None:
    bout, desk = now.bout, now.desk
    targets, burst = _chosen(now, now.values), now[DEED] == BURST
    forced = circumstances.PROCEDURES.get(now[PROCEDURE])
    ranged = shoots_at_range(bout.fight, now.who.id, burst=burst, ranged=forced, rules=bout.rules)
    given = Circumstances(ranged, {"burst": burst, "ranged": forced})
    # Read first, as a press below may play the attack, and placed last.
    folded = desk.apart(partial(given.ask, now, targets)) if targets else None
    now.declare = partial(_declared, now, given)

    several = now[DEED] in (BURST, SEVERAL)
    label = _("Cibles") if several else _("Tirer sur") if ranged else _("Attaquer")
    pick_targets(now, label, partial(_toggling, now) if several else lambda who: now.advancing(**{TARGETS: who}))
    if not now[DICE] or several:
        _modes(now, ranged)
    if targets and ranged:
        _range(now)
    if targets:
        now.ask()
    if folded:
        desk.add(folded)


def pick_targets(now: Entry, label: Label, running: Callable[[str], Callable[[], object]]) -> None:
    """Standing foes first; allies and those who are down are folded away."""
    bout, chosen = now.bout, _chosen(now, now.values)
    possible = [each for each in bout.fight.combatants if each is not now.who and each.status not in ("dead", "fled")]
    usual = {each.id for each in possible if each.id in chosen or (each.standing and each.opposes(now.who))}

    def offer(each: Combatant, shortcut: str = "") -> Offer:
        pds = health(each.character, bout.rules).pds
        detail = _("Pdef {pdef} · {pds} PdS", pdef=each.pdef if each.standing else 0, pds=pds)
        return Offer(f"cible:{each.id}", each.name, running(each.id), detail, shortcut, each.id in chosen)

    first = [each for each in possible if each.id in usual]
    now.desk.offer(
        (offer(each, "" if chosen else digit(at)) for at, each in enumerate(first)), label, "grid desk-targets"
    )
    if now[ANYONE]:
        now.desk.offer((offer(each) for each in possible if each.id not in usual), _("Autres cibles"), "grid")
    elif len(first) < len(possible) and not chosen:
        now.desk.offer([Offer("autres", _("Autre cible…"), now.noting(**{ANYONE: "oui"}))], style="row desk-aside")


def _chosen(now: Entry, values: Values) -> list[str]:
    return [who for who in values.get(TARGETS, "").split() if who in now.bout.everyone]


def _toggling(now: Entry, who: str) -> Callable[[], None]:
    chosen = _chosen(now, now.values)
    return now.noting(
        **{TARGETS: " ".join([each for each in chosen if each != who] if who in chosen else [*chosen, who])}
    )


def _modes(now: Entry, ranged: bool) -> None:
    rules = now.bout.rules
    weapon = fighter(now.who).main_weapon(rules)
    modes = {}
    if rules.bursts and weapon.levels_per_burst_target:
        modes[BURST] = _("Rafale")
    if (weapon.cone and ranged) or (rules.multiple_targets and not weapon.ranged):
        modes[SEVERAL] = _("Plusieurs cibles")
    first = " ".join(_chosen(now, now.values)[:1])
    now.desk.offer(
        (
            Offer(
                mode,
                label,
                now.noting(**{DEED: "" if now[DEED] == mode else mode, TARGETS: first}),
                shortcut="m",
                on=now[DEED] == mode,
            )
            for mode, label in modes.items()
        ),
        style="row desk-aside",
    )


def _range(now: Entry) -> None:
    rules = now.bout.rules
    weapon = fighter(now.who).main_weapon(rules)
    typed = now.desk.text(METRES, _("Distance (m)"))
    metres = circumstances.metres(typed)
    current = now[BAND] if metres is None else range_band(weapon, metres, rules) if metres <= weapon.extreme else ""
    limits = dict(zip(BANDS[1:], weapon.ranges, strict=True))
    offers = []
    for at, key in enumerate(BANDS):
        row = rules[RANGE_BANDS][key]
        detail = (
            _("{metres} m · {modifier:+}", metres=limits[key], modifier=row.modifier)
            if key in limits
            else _("{modifier:+}", modifier=row.modifier)
        )
        run = now.advancing(**{BAND: key, METRES: ""})
        offers.append(
            Offer(f"portee:{key}", row.name, run, detail, "" if current or typed else digit(at), key == current)
        )
    now.desk.offer(offers, _("Portée"), "pad desk-ranges")


def _declared(now: Entry, given: Circumstances, values: Values) -> Action | None:
    metres = circumstances.metres(values.get(METRES, ""))
    distance: dict[str, Any] = {"band": values.get(BAND)} if metres is None else {"metres": metres}
    attack = given.attack(now.who.id, _chosen(now, values), distance)
    if not attack:
        return None
    return lambda state, dice, choices: fights.attack(state, now.bout.scene, attack, dice=dice, choices=choices)
