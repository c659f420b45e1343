"""Controls that several calculators of the volume share."""

from collections.abc import Mapping, Sequence

from exil_core.companions.mir.equipment import ARMOURS, SHIELD, weapons
from exil_core.companions.mir.fighters import Fighter
from exil_core.companions.mir.pools import DIE, SIDES, read_face, roll, showing
from exil_core.companions.mir.rulebook import STANDARD
from exil_core.companions.mir.wounds import Wound
from exil_core.engine.tables import Row
from exil_core.text import Text, _, typeset
from exil_widgets.parts.form import Form

MOST_DICE = 30
MOST_HEALTH = 99
MOST_WOUNDS = 6
FROM_THE_SHEET = _("Dés, Défense et Santé se lisent sur la fiche : notre source ne dit pas comment les calculer.")


def names(rows: Mapping[str, Row]) -> dict[str, str]:
    return {key: typeset(row.name) for key, row in rows.items()}


def fighter(form: Form, suffix: str, weapon: str, *, attacks: bool) -> Fighter:
    """Only what can bear on the attack is asked. The attacker's own Defence, for one, is never rolled."""
    label = _("Dés de Compétence") if attacks else _("Défense, avant armure")
    dice = form.slider(f"des{suffix}", label, 0, MOST_DICE, 5 if attacks else 3)
    weapon = form.pick(f"arme{suffix}", _("Arme"), names(weapons()), weapon)
    armour, held = form.pick(f"armure{suffix}", _("Armure"), names(STANDARD[ARMOURS]), "light"), weapons()[weapon]
    caught = bool(held.range) and not attacks
    bare = held.damage is None or caught
    free_hand, breaks = not held.two_handed and weapon != SHIELD, held.breaks_shields and not caught
    force = form.whole(f"force{suffix}", _("Force (sur la fiche)"), 0, MOST_DICE, 2) if bare else None
    with form.group(_("Bouclier, Blessures, état"), folded=True):
        return Fighter(
            dice if attacks else 0,
            0 if attacks else dice,
            weapon,
            armour,
            force=force,
            shield=free_hand and form.flag(f"bouclier{suffix}", _("Bouclier dans l'autre main")),
            aims_at_shield=breaks and form.flag(f"briser{suffix}", _("Un critique brise le bouclier")),
            wounds=(Wound(0),) * form.whole(f"blessures{suffix}", _("Blessures sans bandage"), 0, MOST_WOUNDS, 0),
            surprised=not attacks and form.flag("surpris", _("Surprise ou inconsciente")),
        )


def faces(form: Form, pools: Sequence[tuple[str, Text, int]]) -> list[int]:
    """Dice for named pools, which the reader sorts into two piles, or has rolled."""
    if form.pressed("lancer"):
        for name, __, pool in pools:
            rolled = roll(pool)
            form.store(f"douze_{name}", rolled.twelves)
            form.store(name, rolled.successes - rolled.twelves * read_face(SIDES).successes)
    thrown: list[int] = []
    single = _("Dés de {lowest} à {highest}", lowest=STANDARD.figure(DIE, "success"), highest=SIDES - 1)
    with form.group():
        for name, title, pool in pools:
            if pool:
                with form.group(_("{title} : {pool}D", title=title, pool=pool), half=len(pools) > 1):
                    twelves = form.whole(f"douze_{name}", _("Dés à 12"), 0, pool, 0, clamp=True)
                    thrown += showing(pool, form.whole(name, single, 0, pool - twelves, pool // 2, clamp=True), twelves)
    if thrown:
        with form.group():
            form.button("lancer", _("Lancer pour moi"), primary=True)
    return thrown
