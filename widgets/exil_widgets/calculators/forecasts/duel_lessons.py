"""The tactics chapter. Every conclusion is worded from the figures, so that it follows the fighters and house rules."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any, TypeVar

from markupsafe import Markup

from exil_core.analysis.comparisons import Rung, Scores, by_armour, by_level, by_poff, by_weapon
from exil_core.analysis.slices import Sliced, paced
from exil_core.rules.cast import JARC, THUG
from exil_core.rules.character import Character
from exil_core.rules.combat import potential
from exil_core.rules.combat.passes import MIGHTY_BLOW, pass_rows
from exil_core.rules.equipment import Armour, Weapon
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, listed, percent, signed, typeset
from exil_widgets.calculators import fields
from exil_widgets.calculators.combat.fighters import pick_fighter, pick_split
from exil_widgets.calculators.forecasts.duel_advice import show_advice
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.charts import Series, bars, chance_bar, lines
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import grid, note, ruling_note, verdict

T = TypeVar("T")
Piece = TypeVar("Piece", Weapon, Armour)

SWITCHES = ("equal_succeeds", "simultaneous_blows", "armour_absorbs", "shields", "dead_at_zero", "adrenaline")
THUGS_POFF = 8

_STYLES = {"moitie": _("Chacun coupe son PC en deux"), "mieux": _("Chacun joue au mieux")}


@calculator("conseil", _("Quel Poff pour gagner ?"))
def duel_adviser(form: Form) -> None:
    own, foe, rules = _duel(form)
    foe_poff = pick_split(form, "b_poff", foe, potential(foe, rules=rules), THUGS_POFF).poff
    poff = pick_split(form, "poff", own, potential(own, rules=rules)).poff
    show_advice(form, (own, foe), (poff, foe_poff), rules)


@calculator("paliers", _("Ce que rapporte un palier"))
def tier_lesson(form: Form) -> None:
    own, foe, rules = _duel(form)
    foe_poff = pick_split(form, "b_poff", foe, potential(foe, rules=rules), THUGS_POFF).poff
    rungs: list[Rung] | None = form.later(_paced, by_poff, own, foe, foe_poff, rules)
    if rungs:
        series = [
            Series(_("Avec les paliers"), [rung.win for rung in rungs], "good"),
            Series(_("Si le coup puissant ne grandissait pas"), [rung.flat_win for rung in rungs], "muted"),
        ]
        poffs, axis = [rung.split.poff for rung in rungs], _("Poff de {name}", name=own.name)
        chart = lines(_("Chances de gagner le duel"), poffs, series, axis, top=1, show=percent)
        form.show(*_largest_jump(rungs), chart, _rung_table(rungs, rules))


@calculator("point", _("Un point de Talent de plus"))
def talent_lesson(form: Form) -> None:
    own, foe, rules = _duel(form)
    scores: dict[int, Scores] | None = form.later(_paced, by_level, own, foe, rules)
    if not scores:
        return
    talent = own.main_weapon(rules).talent
    level = min(own.level(talent), max(scores) - 1)
    before, after = scores[level], scores[level + 1]
    text = _(
        "Du niveau {level} au niveau {next}, le score de {name} passe de {before:%} à {after:%} si chacun joue au"
        " mieux.",
        level=level,
        next=level + 1,
        name=own.name,
        before=before.best,
        after=after.best,
    )
    even = _(
        "Si chacun coupe son PC en deux, il passe de {before:%} à {after:%}.", before=before.even, after=after.even
    )
    series = [
        Series(_STYLES["mieux"], [score.best for score in scores.values()], "good"),
        Series(_STYLES["moitie"], [score.even for score in scores.values()], "cool"),
    ]
    title, axis = _("Score contre {foe}", foe=foe.name), _("Niveau en {talent}", talent=talent)
    chart = lines(title, list(scores), series, axis, top=1, show=percent, marked=own.level(talent))
    form.show(verdict(text), note(even), chart)


@calculator("armes", _("Quelle arme pour ce duel ?"))
def weapon_lesson(form: Form) -> None:
    own, foe, rules = _duel(form)
    _show_ranking(form, by_weapon, own.main_weapon(rules), own, foe, rules)


@calculator("armures", _("Quelle protection pour ce duel ?"))
def armour_lesson(form: Form) -> None:
    own, foe, rules = _duel(form)
    _show_ranking(form, by_armour, own.worn_armour(rules), own, foe, rules)
    form.show(ruling_note(rules.switch("armour_absorbs").id, rules))


def _duel(form: Form) -> tuple[Character, Character, Rulebook]:
    rules = fields.house_rules(form, *SWITCHES)
    title = _(
        "{own} contre {foe} : modifier les fiches",
        own=form.peek("a_nom", JARC.name),
        foe=form.peek("b_nom", THUG.name),
    )
    with form.group(title, folded=True):
        own = pick_fighter(form, "a", JARC, rules, reach="melee")
        foe = pick_fighter(form, "b", THUG, rules, reach="melee")
    return own, foe, rules


def _paced(work: Callable[..., Sliced[T]], *arguments: Any) -> Sliced[T]:
    return paced(work(*arguments))


def _show_ranking(
    form: Form,
    compare: Callable[..., Sliced[dict[Piece, Scores]]],
    carried: Piece,
    own: Character,
    foe: Character,
    rules: Rulebook,
) -> None:
    style = form.pick("jeu", _("Façon de jouer"), _STYLES, "mieux", chips=True)
    found: Mapping[Piece, Scores] | None = form.later(_paced, compare, own, foe, rules)
    if not found:
        return
    scores = {piece: score.best if style == "mieux" else score.even for piece, score in found.items()}
    ranked = sorted(scores, key=lambda piece: -scores[piece])
    top = scores[ranked[0]]
    leaders = [piece for piece in ranked if scores[piece] == top]
    values = {"name": own.name, "foe": foe.name, "score": top}
    if len(leaders) == len(ranked):
        text = _("Contre {foe}, ce choix ne change rien : le score de {name} reste de {score:%}.", **values)
    elif len(leaders) > len(ranked) / 2:
        rest = listed(typeset(piece.name) for piece in ranked if piece not in leaders)
        text = _("Hormis {rest}, tout donne à {name} le même score contre {foe} : {score:%}.", **values, rest=rest)
    else:
        best = listed(typeset(piece.name) for piece in leaders)
        text = _("{best} : c'est le meilleur score de {name} contre {foe}, {score:%}.", **values, best=best)
    ahead = leaders if len(leaders) < len(ranked) else []
    tags = {carried: _("sur la fiche")} | dict.fromkeys(ahead, _("en tête"))
    if carried in ahead:
        tags[carried] = _("en tête, sur la fiche")
    rows = [
        chance_bar(typeset(piece.name), scores[piece], "good" if piece in ahead else "accent", tags.get(piece, ""))
        for piece in ranked
    ]
    worn = _("Sur la fiche de {name} : {piece}.", name=own.name, piece=carried.name)
    form.show(verdict(text), bars(_("Score contre {foe}", foe=foe.name), rows, 1), note(worn))


def _largest_jump(rungs: Sequence[Rung]) -> list[Markup]:
    steps = [(before, after) for before, after in pairwise(rungs) if after.win > before.win]
    if not steps:
        return [verdict(_("Ici, aucun point de Poff de plus n'améliore les chances de gagner."))]
    before, after = max(steps, key=lambda step: step[1].win - step[0].win)
    values = {"low": before.split.poff, "high": after.split.poff, "before": before.win, "after": after.win}
    text = _("Le plus grand bond va du Poff {low} au Poff {high} : de {before:%} à {after:%} de victoires.", **values)
    if not after.opens_tier:
        why = _(
            "Le Poff {high} n'ouvre pas de palier : ce bond tient aux jets, aux dommages ou à l'initiative.", **values
        )
    elif after.pass_key != before.pass_key:
        why = _("Le Poff {high} ouvre la passe qui met fin au duel d'un seul coup.", **values)
    else:
        why = _(
            "Le Poff {high} ouvre un palier : le coup puissant passe de {weak:+} à {strong:+}. S'il ne grandissait"
            " jamais, le même point de Poff mènerait de {flat_before:%} à {flat_after:%}.",
            **values,
            weak=before.bonus,
            strong=after.bonus,
            flat_before=before.flat_win,
            flat_after=after.flat_win,
        )
    return [verdict(text), note(why)]


def _rung_table(rungs: Sequence[Rung], rules: Rulebook) -> Markup:
    def gained(rung: Rung) -> Text | str:
        name = pass_rows(False, rules)[rung.pass_key].name
        return _("{name} {bonus:+}", name=name, bonus=rung.bonus) if rung.pass_key == MIGHTY_BLOW else name

    rows = [
        [after.split.poff, gained(after), percent(after.win), signed(100 * (after.win - before.win), 1)]
        for before, after in pairwise(rungs)
        if after.opens_tier
    ]
    header = [_("Poff"), _("Passe"), _("Victoires"), _("Gain du dernier point")]
    return grid(header, rows, _("À l'entrée de chaque palier")) if rows else Markup()
