"""Blows, holds and breaking off."""

from dataclasses import replace

from exil_core.companions.uchronia import Rulebook
from exil_core.companions.uchronia.actions import pool_odds
from exil_core.companions.uchronia.confrontations import Sides
from exil_core.companions.uchronia.melee import (
    BREAK_OFF,
    MOST_FOES,
    WEAPONS,
    Blow,
    Fighter,
    Hold,
    blow_text,
    break_off,
    exchange,
    exchange_odds,
    grapple,
    grapple_odds,
    hands,
    harms_taken,
)
from exil_core.companions.uchronia.pools import hand
from exil_core.companions.uchronia.wounds import MOST_ASSETS, Body, fate_odds
from exil_core.engine.tables import row_names
from exil_core.text import _, percent, plural
from exil_widgets.companions.uchronia import fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.fields import Label
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, grid, stats, trace, verdict

BARE = "aucune"
FIGHTERS: Sides = (_("Le protagoniste"), _("L'adversaire"))
WRESTLERS: Sides = (_("Le lutteur"), _("La victime"))


@calculator("uchronia-melee", _("Un tour de corps à corps"))
def melee(form: Form) -> None:
    rules = fields.house_rules(form, "weapon_dice", "survival_bonus")
    with form.group(FIGHTERS[0], half=True):
        first, own = _exposed(form, "a-", _armed(form, "a-", BARE, rules), 1, hero=True)
    with form.group(FIGHTERS[1], half=True):
        second, other = _exposed(form, "b-", _armed(form, "b-", "couteau", rules), 0, hero=False)
    if (faces := _both(form, first, second, FIGHTERS, ([2, 2, 3, 3], [3, 4, 4, 4]), rules)) is not None:
        result = exchange(first, second, sides=FIGHTERS, dice=faces, rules=rules)
        form.show(verdict(_blow_label(result.blow)), trace(result.steps, rules))
    blows = exchange_odds(first, second, rules=rules)
    fates = [fate_odds(harms_taken(blows, side), body, rules=rules) for side, body in enumerate((own, other))]
    rows = [
        [_("Dommages sérieux ou pires"), *(percent(fate.harmed) for fate in fates)],
        [_("Hors de Combat"), *(percent(fate.out) for fate in fates)],
        [_("Mort, faute de soins"), *(percent(fate.dead) for fate in fates)],
    ]
    form.show(grid([_("Risque"), *FIGHTERS], rows, _("Ce que chacun risque en un tour")))


@calculator("uchronia-prise", _("Un tour de lutte"))
def hold(form: Form) -> None:
    rules = fields.house_rules(form)
    with form.group(WRESTLERS[0], half=True):
        holder = _placed(form, "a-", _skilled(form, "a-", Fighter(), 2, hero=True))
    with form.group(WRESTLERS[1], half=True):
        held = _skilled(form, "b-", _armed(form, "b-", BARE, rules), 0, hero=False)
        grip = form.whole("prises", _("Prises déjà subies"), 0, fields.MOST_LETTERS, 0)
        held = _placed(form, "b-", replace(held, grip=grip))
    if (faces := _both(form, holder, held, WRESTLERS, ([2, 3, 3, 4, 5], [2, 4, 5]), rules)) is not None:
        form.show(trace(grapple(holder, held, sides=WRESTLERS, dice=faces, rules=rules).steps, rules))
    odds = grapple_odds(holder, held, rules=rules)
    ordered = sorted(odds, key=lambda one: (one.pinned, one.grip))
    form.show(
        fields.chances(_("La victime, à la fin du tour"), [(_hold_label(one), odds[one], "cool") for one in ordered])
    )


@calculator("uchronia-rompre", _("Rompre le combat"))
def breaking_off(form: Form) -> None:
    rules = fields.house_rules(form)
    assets = form.slider("atouts", _("Atouts utiles"), 0, MOST_ASSETS, 1)
    pool = hand(assets, fields.modifier(form), fields.hero(form), rules=rules).pool
    if (faces := fields.faces(form, "de", _("Lancer"), pool, [5, 2, 6, 1, 3])) is not None:
        form.show(trace(break_off(pool, dice=faces, rules=rules).steps, rules))
    form.show(stats(Stat(_("Chances de se dégager"), percent(pool_odds(pool, BREAK_OFF, rules)), tone="good")))


def _blow_label(blow: Blow) -> Label:
    if blow.winner is None or blow.harm is None:
        return _("Rien de décisif : le combat continue.")
    return blow_text(FIGHTERS[1 - blow.winner], blow.harm)


def _hold_label(hold: Hold) -> Label:
    if hold.pinned:
        return _("Immobilisée")
    return plural("Sous {count} prise", "Sous {count} prises", hold.grip) if hold.grip else _("Libre")


def _both(
    form: Form, first: Fighter, second: Fighter, sides: Sides, printed: tuple[list[int], list[int]], rules: Rulebook
) -> tuple[int, ...] | None:
    thrown = []
    for name, who, own, default in zip(
        ("a-de", "b-de"), sides, hands(first, second, sides, rules), printed, strict=True
    ):
        thrown.append(fields.faces(form, name, who, own.pool, default, half=True))
    one, other = thrown
    return None if one is None or other is None else one + other


def _armed(form: Form, prefix: str, default: str, rules: Rulebook) -> Fighter:
    with form.group():
        weapon = form.pick(f"{prefix}arme", _("Arme"), {BARE: _("Mains nues"), **row_names(rules[WEAPONS])}, default)
    if weapon == BARE:
        return Fighter(boxer=form.flag(f"{prefix}pugiliste", _("Excellent Pugiliste")))
    return Fighter(
        weapon, fencer=rules[WEAPONS][weapon].duelling and form.flag(f"{prefix}escrimeur", _("Excellent Escrimeur"))
    )


def _skilled(form: Form, prefix: str, fighter: Fighter, assets: int, *, hero: bool) -> Fighter:
    count = form.slider(f"{prefix}atouts", _("Athlète, Adresse, Colosse"), 0, MOST_ASSETS, assets)
    return replace(fighter, assets=count, hero=fields.hero(form, prefix, hero))


def _placed(form: Form, prefix: str, fighter: Fighter) -> Fighter:
    with form.group(_("État et situation"), folded=True):
        return _situation(form, prefix, fighter, fields.penalty(form, prefix))


def _exposed(form: Form, prefix: str, armed: Fighter, assets: int, *, hero: bool) -> tuple[Fighter, Body]:
    fighter = _skilled(form, prefix, armed, assets, hero=hero)
    with form.group(_("État et situation"), folded=True):
        body = Body(fields.toughness(form, prefix), fighter.hero, wounds=fields.penalty(form, prefix))
        return _situation(form, prefix, fighter, body.penalty), body


def _situation(form: Form, prefix: str, fighter: Fighter, letters: int) -> Fighter:
    return replace(
        fighter,
        penalty=letters + fields.fatigue(form, prefix),
        earlier_foes=form.slider(f"{prefix}surnombre", _("Assaillants déjà affrontés ce tour"), 0, MOST_FOES - 1, 0),
        surprised=form.flag(f"{prefix}surpris", _("Surpris")),
        hampered=form.flag(f"{prefix}tenue", _("Tenue entravante")),
        defenceless=form.flag(f"{prefix}sans-defense", _("Sans défense")),
        modifier=fields.modifier(form, prefix),
    )
