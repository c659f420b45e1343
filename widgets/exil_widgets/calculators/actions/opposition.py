"""The opposition comparer: who is likely to win and by how much, and then who does."""

from fractions import Fraction
from string import ascii_uppercase
from typing import NamedTuple

from markupsafe import Markup

from exil_core.rules.actions.opposition import Opposition, Side, opposition
from exil_core.rules.actions.opposition_chances import OppositionOdds, PairOutcome, opposition_odds, pair_outcomes
from exil_core.rules.ranks import HIGHEST_LEVEL
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, listed, number, percent, signed
from exil_widgets.calculators import fields
from exil_widgets.html import macros
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.charts import Bar, bars, histogram
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import (
    LONGEST_DENOMINATOR,
    Stat,
    Tone,
    grid,
    heading,
    note,
    ruling_note,
    stats,
    trace,
    verdict,
)

FIRST_LEVELS = (11, 9, 8, 10, 7, 9, 6, 12, 8, 10, 5, 7)
FIRST_DICE = (4, 6, 9, 5, 11, 7, 3, 10, 2, 8, 12, 6)

# Each mark of the map of pairs, as a path from the corner of its cell.
_SHAPES: dict[PairOutcome, tuple[Tone, str]] = {
    "first": ("cool", "m1 1h8v8h-8z"),
    "tie": ("muted", "m2 3h6v1.3h-6zm0 2.7h6v1.3h-6z"),
    "second": ("accent", "m1 5a4 4 0 1 0 0-.01z"),
    "reroll": ("bad", "m5 2.5l2.8 5h-5.6z"),
}


class _Layer(NamedTuple):
    meaning: Text
    tone: Tone
    shape: str
    path: str
    cells: int


@calculator("opposition", _("Comparateur d'opposition"))
def opposition_comparer(form: Form) -> None:
    rules = fields.house_rules(form, "all_fail", "run_off", "equal_succeeds")
    sides = _sides(form, rules)
    chances = opposition_odds(sides, rules=rules)
    form.show(_favourite(sides, chances), _shares(sides, chances, rules))
    if not chances.exact:
        form.show(note(_("Avec tant de barrages possibles, ces chances sont calculées à un milliardième près.")))
    _lead(form, sides, chances)
    _details(form, sides, chances, rules)
    form.show(heading(_("À vous de lancer")))
    result = form.play("de", lambda dice: opposition(sides, dice=dice, rules=rules), FIRST_DICE[: len(sides)])
    if result:
        form.show(_outcome(result))
    if len(sides) == 2:
        form.show(*([trace(result.steps, rules)] if result else []), _pairs(sides, chances, result, rules))
    elif result:
        form.show(_ranking(result))
        with form.group(_("Le détail des jets"), folded=True):
            form.show(trace(result.steps, rules))


def _sides(form: Form, rules: Rulebook) -> list[Side]:
    count = form.whole("participants", _("Participants"), 2, len(FIRST_LEVELS), 2)
    difficulty = fields.difficulty(form, rules)
    with form.group(_("Noms et modificateur commun"), folded=True):
        shared = fields.modifier(form, "commun", _("Modificateur commun"))
        names = [
            form.text(f"nom{n}", _("Nom du participant {n}", n=n), str(_("Camp {letter}", letter=letter)))
            for n, letter in enumerate(ascii_uppercase[:count], 1)
        ]
    # Two boxes fit on one line of a phone, which keeps a crowd short.
    control, sides = form.slider if count == 2 else form.whole, []
    for n, (name, first_level) in enumerate(zip(names, FIRST_LEVELS, strict=False), 1):
        with form.group(name, half=True):
            level = control(f"niveau{n}", _("Talent"), 0, HIGHEST_LEVEL, first_level)
            own = fields.modifier(form, f"modificateur{n}", _("Modificateur"))
        sides.append(Side(level, difficulty, modifier=shared + own, name=name))
    return sides


def _favourite(sides: list[Side], chances: OppositionOdds) -> Markup:
    best = max(chances.wins)
    names = [side.name for side, won in zip(sides, chances.wins, strict=True) if won == best]
    if len(names) == len(sides):
        return verdict(_("Pas de favori : chacun l'emporte dans {best:%} des cas.", best=best))
    if len(names) > 1:
        return verdict(_("{names} l'emportent chacun dans {best:%} des cas.", names=listed(names), best=best))
    return verdict(_("{name} l'emporte dans {best:%} des cas.", name=names[0], best=best))


def _fraction(chance: Fraction, chances: OppositionOdds) -> str:
    """Over the denominator that all share, so that they can be compared and added by eye."""
    return f"{number(int(chance * chances.out_of))}/{number(chances.out_of)}" if chances.exact else ""


def _shares(sides: list[Side], chances: OppositionOdds, rules: Rulebook) -> Markup:
    labels = [
        _("{name} (seuil {target})", name=side.name, target=target)
        for side, target in zip(sides, chances.targets, strict=True)
    ]
    tie = _("Ex æquo")
    if len(sides) == 2:
        first, second = chances.wins
        trio: list[tuple[Text, Fraction, Tone]] = [(labels[0], first, "cool"), (labels[1], second, "accent")]
        trio[1:1] = [] if rules.run_off else [(tie, chances.tie, "muted")]
        return stats(*(Stat(label, percent(won), _fraction(won, chances), tone) for label, won, tone in trio))
    rows = [Bar(label, won, _chance(won, chances), "cool") for label, won in zip(labels, chances.wins, strict=True)]
    rows += [] if rules.run_off else [Bar(tie, chances.tie, _chance(chances.tie, chances), "muted")]
    return bars(_("Chances de finir seul en tête"), rows)


def _lead(form: Form, sides: list[Side], chances: OppositionOdds) -> None:
    with form.group(_("Avec quelle avance ?")):
        anyone = {0: str(_("Quel qu'il soit"))}
        whose = form.pick("avance", _("Vainqueur"), anyone | dict(enumerate((s.name for s in sides), 1)), clamp=True)
        spread = chances.leads[whose - 1] if whose else chances.lead
        if not spread:
            form.show(note(_("{name} ne peut pas finir seul en tête au premier jet.", name=sides[whose - 1].name)))
            return
        title = _("Avance moyenne : {mean}", mean=spread.mean() / spread.chance(lambda __: True))
        if whose:
            meaning = _("Une victoire sans réussite compte pour une avance de 0. Les ex æquo sont laissés de côté.")
        else:
            meaning = _("Un ex æquo, ou une victoire sans réussite, compte pour une avance de 0.")
        form.show(histogram(title, spread, _("Avance")), note(meaning))


def _details(form: Form, sides: list[Side], chances: OppositionOdds, rules: Rulebook) -> None:
    names = [side.name for side in sides]
    with form.group(_("Et si tous échouent ? Les deux règles"), folded=True):
        _all_fail(form, sides, chances, rules)
    if len(sides) > 2 or rules.run_off:
        with form.group(_("Fractions exactes et ex æquo"), folded=True):
            rows = [
                (name, _fraction(won, chances) or percent(won), percent(shared))
                for name, won, shared in zip(names, chances.wins, chances.shares, strict=True)
            ]
            tied = _("Il y a égalité en tête dans {tie:%} des cas, soit {tie:/}.", tie=chances.dead_heat)
            form.show(grid((_("Participant"), _("Victoire"), _("À égalité en tête")), rows), note(tied))


def _all_fail(form: Form, sides: list[Side], chances: OppositionOdds, rules: Rulebook) -> None:
    """Both printed rules, side by side."""
    if chances.all_fail == 0:
        form.show(note(_("Quelqu'un réussit à coup sûr : les deux règles reviennent au même.")))
    elif chances.all_fail == 1:
        form.show(note(_("Personne ne peut réussir : relancer serait sans fin, on compare donc les échecs.")))
    else:
        readings = rules.switch("all_fail").readings
        both = [opposition_odds(sides, rules=rules.but(all_fail=each.value, run_off=False)) for each in readings]
        columns = [[_chance(won, odds) for won in (*odds.wins, odds.tie)] for odds in both]
        rows = zip([*(side.name for side in sides), _("Ex æquo")], *columns, strict=True)
        form.show(note(_("Tous échouent à la fois dans {chance:%} des jets.", chance=chances.all_fail)))
        form.show(grid((_("Victoire"), *(each.label for each in readings)), rows))
        form.show(
            note(_("Le choix se fait plus bas, sous « Règles maison ». Ces chances s'entendent avant tout barrage."))
        )
    form.show(ruling_note("C6", rules))


def _chance(won: Fraction, chances: OppositionOdds) -> str:
    readable = chances.exact and chances.out_of <= LONGEST_DENOMINATOR
    return f"{percent(won)} · {_fraction(won, chances)}" if readable else percent(won)


def _outcome(result: Opposition) -> Markup:
    names = [result.sides[index].name for index in result.winners]
    if result.winner is None:
        return verdict(_("{names} finissent ex æquo.", names=listed(names)), "muted")
    if result.lead:
        return verdict(_("{name} gagne, avec une avance de {lead}.", name=names[0], lead=result.lead), "good")
    return verdict(_("{name} gagne, sans avance.", name=names[0]), "good")


def _ranking(result: Opposition) -> Markup:
    ranked = sorted(zip(result.places, result.sides, result.checks, strict=True), key=lambda row: row[0])
    rows = [(side.name, place, signed(rolled.margin), rolled.degree) for place, side, rolled in ranked]
    header = _("Participant"), _("Place"), _("Marge"), _("Degré")
    return grid(header, rows, _("Classement"), marked=None if result.winner is None else 0)


def _pairs(sides: list[Side], chances: OppositionOdds, result: Opposition | None, rules: Rulebook) -> Markup:
    first, second = (side.name for side in sides)
    meanings = {
        "first": _("{name} gagne", name=first),
        "second": _("{name} gagne", name=second),
        "tie": _("Barrage") if rules.run_off else _("Ex æquo"),
        "reroll": _("On relance"),
    }
    cells: dict[PairOutcome, list[str]] = {outcome: [] for outcome in _SHAPES}
    for row, outcomes in enumerate(pair_outcomes(chances.targets[0], chances.targets[1], rules)):
        for column, outcome in enumerate(outcomes):
            cells[outcome].append(f"M{10 * column} {10 * row}{_SHAPES[outcome][1]}")
    layers = [
        _Layer(meanings[kind], *_SHAPES[kind], "".join(marks), len(marks)) for kind, marks in cells.items() if marks
    ]
    rolled = [each.die for each in result.checks] if result else None
    return macros("calculators/opposition.html").pairs(_("Tous les jets possibles"), first, second, layers, rolled)
