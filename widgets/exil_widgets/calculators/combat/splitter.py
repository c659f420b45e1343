"""The combat splitter: what each split of a PC is worth against one foe, and the exchange that follows."""

from collections.abc import Sequence
from fractions import Fraction

from markupsafe import Markup

from exil_core.analysis.exchange import SplitOdds, exchange_odds
from exil_core.rules.cast import JARC, THUG
from exil_core.rules.character import Character
from exil_core.rules.combat import potential
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, number, percent
from exil_widgets.calculators import fields
from exil_widgets.calculators.combat.exchange import Duellist, play_exchange
from exil_widgets.calculators.combat.fighters import pick_fighter, pick_split
from exil_widgets.calculators.forecasts.duel_advice import show_advice
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.charts import Series, lines
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, grid, note, stats, verdict

SWITCHES = ("equal_succeeds", "simultaneous_blows", "armour_absorbs", "shields", "two_weapons", "dead_at_zero")

_TABS = {"tour": _("Ce tour"), "duel": _("Tout le duel"), "echange": _("Passe d'armes")}
_ASSUMED = _(
    "Les dommages moyens supposent que chacun porte son attaque, et ne comptent pas les passes gagnantes. Les chances"
    " de mourir supposent la passe qui blesse le plus d'un seul coup, et qui tombe avant d'avoir frappé ne"
    " riposte pas."
)


@calculator("repartition", _("Répartir son PC"))
def combat_splitter(form: Form) -> None:
    rules = fields.house_rules(form, *SWITCHES)
    own, foe = _duellists(form, rules)
    match form.tab(_("Que voulez-vous voir ?"), _TABS):
        case "tour":
            _show_turn(form, own, foe, rules)
        case "duel":
            show_advice(form, (own.character, foe.character), (own.poff, foe.poff), rules, (own.modifier, foe.modifier))
        case "echange":
            play_exchange(form, own, foe, rules)


def _duellists(form: Form, rules: Rulebook) -> tuple[Duellist, Duellist]:
    """The reader's own split comes last, right above its charts."""
    own, foe = pick_fighter(form, "a", JARC, rules), pick_fighter(form, "b", THUG, rules)
    with form.group(_("Circonstances : position, moral, fatigue"), folded=True):
        own_modifier = fields.modifier(form, "a_situation", _("PC de {name}", name=own.name))
        foe_modifier = fields.modifier(form, "b_situation", _("PC de {name}", name=foe.name))
    foe_poff = pick_split(form, "b_poff", foe, potential(foe, modifier=foe_modifier, rules=rules), 8).poff
    own_poff = pick_split(form, "poff", own, potential(own, modifier=own_modifier, rules=rules)).poff
    return Duellist(own, own_modifier, own_poff), Duellist(foe, foe_modifier, foe_poff)


def _show_turn(form: Form, own: Duellist, foe: Duellist, rules: Rulebook) -> None:
    turns = exchange_odds(
        own.character, foe.character, foe.poff, modifier=own.modifier, foe_modifier=foe.modifier, rules=rules
    )
    chosen = next(turn for turn in turns if turn.split.poff == own.poff)
    _show_charts(form, turns, chosen, own.character)
    _show_figures(form, turns, chosen, own.character, foe.character)


def _show_charts(form: Form, turns: Sequence[SplitOdds], chosen: SplitOdds, own: Character) -> None:
    summary = _(
        "En moyenne, {name} inflige {dealt} et subit {taken}.",
        name=own.name,
        dealt=chosen.dealt.damage,
        taken=chosen.taken.damage,
    )
    form.show(verdict(summary))
    xs, axis = [turn.split.poff for turn in turns], _("Poff de {name}", name=own.name)
    damage = [
        Series(_("Infligés"), [turn.dealt.damage for turn in turns], "good"),
        Series(_("Subis"), [turn.taken.damage for turn in turns], "bad"),
    ]
    chances = [
        Series(_("Toucher"), [turn.dealt.hit for turn in turns], "good"),
        Series(_("Passe gagnante"), [turn.dealt.winning_pass for turn in turns], "cool"),
        Series(_("Mourir"), [turn.death for turn in turns], "bad"),
        Series(_("Frapper en premier"), [0] * len(turns), "muted", [turn.first for turn in turns]),
    ]
    with form.group(half=True):
        form.show(lines(_("Dommages moyens"), xs, damage, axis, marked=chosen.split.poff, compact=True))
    with form.group(half=True):
        title = _("Chances pour ce tour")
        form.show(lines(title, xs, chances, axis, top=1, show=percent, marked=chosen.split.poff, compact=True))


def _show_figures(form: Form, turns: Sequence[SplitOdds], chosen: SplitOdds, own: Character, foe: Character) -> None:
    dealt, taken = chosen.dealt, chosen.taken

    def against(chance: Fraction) -> Text:
        return _("{name} : {chance:%}", name=foe.name, chance=chance)

    form.show(
        stats(
            Stat(_("Frappe en premier"), _leader(chosen, own, foe), tone="accent"),
            Stat(_("Toucher"), percent(dealt.hit), against(taken.hit), "good"),
            Stat(_("Passe gagnante"), percent(dealt.winning_pass), against(taken.winning_pass), "cool"),
            Stat(_("Mourir ce tour"), percent(chosen.death), against(chosen.foe_death), "bad"),
        ),
        note(_ASSUMED),
    )
    if form.flag("tableau", _("Voir les chiffres de toutes les répartitions")):
        form.show(_table(turns, chosen, own, foe))


def _leader(turn: SplitOdds, own: Character, foe: Character) -> Text | str:
    if turn.together:
        return _("Ensemble")
    return own.name if turn.first == 1 else _("Au dé") if turn.first else foe.name


def _table(turns: Sequence[SplitOdds], chosen: SplitOdds, own: Character, foe: Character) -> Markup:
    header = [_("Poff/Pdef"), _("Inflige"), _("Subit"), _("Touche"), _("Passe"), _("Meurt"), _("En premier")]
    rows = [
        [
            "{}/{}".format(*turn.split),
            *map(number, (turn.dealt.damage, turn.taken.damage)),
            *map(percent, (turn.dealt.hit, turn.dealt.winning_pass, turn.death)),
            _leader(turn, own, foe),
        ]
        for turn in turns
    ]
    return grid(header, rows, marked=turns.index(chosen))
