"""The character builder, and experience."""

from typing import Literal

from exil_core.companions.aura import characters
from exil_core.companions.aura.characters import CHARACTERISTICS, HIGHEST_SCORE, MENTAL, PHYSICAL, Purchase, Trait
from exil_core.companions.aura.gauges import Gauges
from exil_core.companions.aura.rulebook import STANDARD
from exil_core.text import Text, _, number
from exil_widgets.companions.aura import fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, stats, trace, verdict, warning

MOST_TRAITS = 25
STARTING = {"FOR": 5, "RES": 4, "ADR": 5, "PER": 3, "INT": 5, "VOL": 4, "CHA": 5, "EDU": 4}
KINDS: dict[Literal["plain", "negative", "magic"], Text] = {
    "plain": _("Ordinaire"),
    "negative": _("Négatif"),
    "magic": _("Magie"),
}
PURCHASES: dict[Purchase, Text] = {
    "trait": _("Monter un trait"),
    "characteristic": _("Monter une caractéristique"),
    "new_flaw": _("Prendre un trait négatif"),
    "ease_flaw": _("Baisser un trait négatif"),
}


@calculator("aura-creation", _("Créer un personnage"))
def builder(form: Form) -> None:
    rules, scores = form.house_rules(STANDARD, "rounding", "magic_costs"), {}
    for title, keys in ((_("Physique"), PHYSICAL), (_("Mental"), MENTAL)):
        with form.group(title, half=True):
            for key in keys:
                scores[key] = form.whole(key.lower(), rules[CHARACTERISTICS][key].name, 1, HIGHEST_SCORE, STARTING[key])
    with form.group():
        count = form.whole("traits", _("Nombre de traits"), 0, MOST_TRAITS, 4)
    traits = [_trait(form, rank) for rank in range(1, count + 1)]
    sheet = characters.build(scores, traits, rules=rules)
    form.show(
        *(map(warning, sheet.faults) if sheet.faults else [verdict(_("Ce personnage peut entrer en jeu."), "good")]),
        stats(
            Stat(_("Points de caractéristiques restants"), number(sheet.points_left)),
            Stat(_("Points de traits restants"), number(sheet.trait_points_left)),
        ),
        trace(sheet.steps, rules),
        fields.boxes(_("Vie"), Gauges(sheet.life)),
        fields.boxes(_("Aura"), Gauges(sheet.aura), mental=True),
    )


@calculator("aura-experience", _("Gagner et dépenser des XP"))
def experience(form: Form) -> None:
    rules = form.house_rules(STANDARD, "pool_gives_experience")
    saved = form.whole("xp", _("XP en réserve"), 0, 200, 13)
    bounds = [rules.figure(characters.EXPERIENCE, key) for key in ("least", "most")]
    earned, pool, players = form.whole("gain", _("XP de la séance"), bounds[0], bounds[1], 2), 0, 1
    if rules.pool_gives_experience:
        pool = form.whole("reserve", _("PA restés dans la réserve commune"), 0, 99, 0)
        players = form.whole("joueurs", _("Joueurs"), 1, 20, 4)
    purchase = form.pick("achat", _("Dépense"), PURCHASES)
    score = form.slider(
        "score", _("Score actuel, ou du nouveau défaut"), *characters.score_bounds(purchase), 5, clamp=True
    )
    total = saved + characters.award(earned, pool, players, rules=rules)
    result = characters.advance(purchase, score, total, rules=rules)
    form.show(
        stats(
            Stat(_("XP disponibles"), number(total)),
            Stat(_("XP ensuite"), number(result.left), tone="bad" if result.missing else "good"),
        ),
        trace(result.steps, rules),
    )


def _trait(form: Form, rank: int) -> Trait:
    with form.group(_("Trait {rank}", rank=rank), half=True):
        name = form.text(f"nom{rank}", _("Nom")) or str(_("Trait {rank}", rank=rank))
        score = form.whole(f"score{rank}", _("Score"), 1, HIGHEST_SCORE, 5)
        return Trait(name, score, form.pick(f"genre{rank}", _("Genre"), KINDS))
