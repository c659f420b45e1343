"""Before the dice: the PC and its split, the order of the turn, and the worth of a feint."""

from functools import partial

from exil_core.analysis.exchange import strike_odds
from exil_core.engine.dice import Dice
from exil_core.rules.cast import JARC, THUG
from exil_core.rules.combat import Contender, initiative, potential, roll_off
from exil_core.rules.combat.passes import unlocked
from exil_core.rules.combat.turn_order import Initiative
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _, listed, phrase
from exil_widgets.calculators import fields
from exil_widgets.calculators.combat import attacks
from exil_widgets.calculators.combat.fighters import pick_fighter, pick_split
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import grid, note, trace, verdict

MOST_CONTENDERS = 8
HIGHEST_POINTS = 30
_EXAMPLE = (
    Contender("Jarc", 6, 12, 9),
    Contender(phrase("Malandrin"), 8, 11, 10),
    Contender(phrase("Arbalétrier"), 10, 10, 9),
)


@calculator("pc", _("Potentiel de Combat"))
def combat_potential(form: Form) -> None:
    rules = fields.house_rules(form, "two_weapons", "shields")
    fighter = pick_fighter(form, "a", JARC, rules, half=False)
    worth = potential(fighter, modifier=fields.modifier(form, "situation", _("Circonstances")), rules=rules)
    form.show(verdict(_("{name} a un PC de {pc}.", name=fighter.name, pc=worth.pc)), trace(worth.steps, rules))
    split = pick_split(form, "poff", fighter, worth)
    if passes := unlocked(split.poff, fighter.main_weapon(rules).ranged, rules):
        names = listed(offer.name for offer in passes)
        form.show(note(_("Initiative de {poff}. Passes à portée de ce Poff : {names}.", poff=split.poff, names=names)))
    else:
        form.show(note(_("Sans Poff, on n'attaque pas : tout va à la défense.")))


@calculator("initiative", _("Ordre du tour"))
def turn_order(form: Form) -> None:
    rules = fields.house_rules(form, "simultaneous_blows")
    count = form.whole("combattants", _("Combattants"), 2, MOST_CONTENDERS, 2)
    with form.group():
        contenders = [_contender(form, place) for place in range(1, count + 1)]
    ranking = initiative(contenders, rules=rules)
    ranks = _untied(form, [contender.name for contender in contenders], ranking, rules)
    order = " → ".join(str(listed(names)) for names in ranks)
    form.show(verdict(_("Ordre du tour : {order}.", order=order)), trace(ranking.steps, rules))


@calculator("feinte", _("La feinte vaut-elle son prix ?"))
def feint(form: Form) -> None:
    rules = fields.house_rules(form, "equal_succeeds", "armour_absorbs")
    with form.group():
        attacker = pick_fighter(form, "a", JARC, rules)
        defender = pick_fighter(form, "b", THUG, rules, target=True)
    poff = form.slider("poff", _("Poff de l'attaquant"), 1, HIGHEST_POINTS, 12)
    pdef = form.slider("pdef", _("Pdef du défenseur"), 0, HIGHEST_POINTS, 9)
    # Beyond the Pdef, a feint only hinders its author.
    tries = [strike_odds(attacker, defender, poff, pdef, rules, size) for size in range(min(poff - 1, pdef) + 1)]
    best = max(range(len(tries)), key=lambda size: tries[size].winning_pass)
    if best:
        values = {"size": best, "chance": tries[best].winning_pass, "plain": tries[0].winning_pass}
        advice = _("Pour gagner une passe, feintez de {size} : {chance:%} de chances, au lieu de {plain:%}.", **values)
    else:
        advice = _("Ici, aucune feinte ne rend la passe gagnante plus probable.")
    rows = [[size, *attacks.odds_cells(odds)] for size, odds in enumerate(tries)]
    form.show(verdict(advice), grid([_("Feinte"), *attacks.ODDS_COLUMNS], rows, marked=best), attacks.odds_note())


def _contender(form: Form, place: int) -> Contender:
    blank = Contender(str(_("Combattant {place}", place=place)), 5, 10, 9)
    start = _EXAMPLE[place - 1] if place <= len(_EXAMPLE) else blank
    with form.group(form.peek(f"nom{place}", start.name), half=True):
        poff = form.slider(f"poff{place}", _("Poff"), 0, HIGHEST_POINTS, start.poff)
        with form.group(_("Surprise, égalités, nom"), folded=True):
            awarded = form.flag(f"surprise{place}", _("L'Administrateur lui donne l'initiative"))
            pc = form.whole(f"pc{place}", _("PC"), poff, max(poff, 2 * HIGHEST_POINTS), start.pc, clamp=True)
            level = fields.level(form, start.level, f"niveau{place}")
            return Contender(form.text(f"nom{place}", _("Nom"), start.name), poff, pc, level, awarded)


def _untied(form: Form, names: list[str], ranking: Initiative, rules: Rulebook, key: str = "de") -> list[list[str]]:
    """The names rank by rank. Those whom nothing tells apart roll off, for as long as it takes."""
    ranks: list[list[str]] = []
    for place, rank in enumerate(ranking.ranks):
        tied, rolled = [names[at] for at in rank], None
        if len(tied) > 1 and not rules.simultaneous_blows:
            rolled = form.play(f"{key}{place}_", partial(_roll_off, tied))
        if rolled:
            form.show(trace(rolled.steps, rules))
        ranks += _untied(form, tied, rolled, rules, f"{key}{place}x") if rolled else [tied]
    return ranks


def _roll_off(names: list[str], dice: Dice) -> Initiative:
    return roll_off(names, dice=dice)
