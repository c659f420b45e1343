"""Exercises on what outlasts a scenario: experience and Détachement."""

from exil_core.engine.exercises import Draw, Misreading, Question, exercise
from exil_core.engine.trace import Step
from exil_core.rules.d12 import D12
from exil_core.rules.detachment import DETACHMENT, detachment_test, time_away
from exil_core.rules.prices import LEARNING_NAMES, LEARNINGS, climb_cost, level_price
from exil_core.rules.ranks import RANK_NAMES, RANKS
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _, joined, listed


@exercise("prix", _("Le prix d'un niveau"), "regles/experience#le-prix-d-un-niveau")
def price_of_levels(draw: Draw, rules: Rulebook) -> Question:
    edge, rank, learning = draw.choice([4, 7, 10, 13]), draw.choice(RANKS[1:]), draw.choice(LEARNINGS)
    level = edge - draw.randint(1, 2)
    goal = edge + 1

    def cost(start: int, end: int) -> int:
        return climb_cost(start, end, attribute=rank, learning=learning, rules=rules)

    situation = _(
        "Apprentissage {learning}, Attribut {rank}. La table donne {prices}.",
        learning=LEARNING_NAMES[learning],
        rank=RANK_NAMES[rank],
        prices=listed(
            _("{cost} XP pour les niveaux {low} à {high}", cost=cost(low, low + 1), low=low, high=low + 2)
            for low in (edge - 3, edge)
        ),
    )
    prices = [level_price(each, attribute=rank, learning=learning, rules=rules) for each in range(level, goal)]
    terms = joined((price.cost for price in prices), " + ")
    total = _("En tout : {terms} = {total}.", terms=terms, total=cost(level, goal))
    return Question(
        situation,
        _(
            "Au fil des scénarios, que coûte en tout le passage du niveau {level} au niveau {goal} ?",
            level=level,
            goal=goal,
        ),
        cost(level, goal),
        (*(step for price in prices for step in price.steps), Step(total, "experience")),
        [
            Misreading(cost(level + 1, goal + 1), _("Le prix se lit au niveau que l'on quitte, pas au niveau visé.")),
            Misreading(prices[-1].cost, _("Ce n'est que la dernière marche : chaque niveau se paie.")),
            Misreading(prices[0].cost * len(prices), _("Le prix change en route, avec la tranche de niveaux.")),
        ],
    )


@exercise("trouble", _("Le test de Détachement"), "regles/detachement#le-test")
def reaction(draw: Draw, rules: Rulebook) -> Question:
    score = draw.randint(3, 8)
    die = draw.randint(*draw.case([(2, score - 1), (score + 1, D12 - 1), (score, score)]))
    tested = detachment_test(score, dice=[die], rules=rules)
    if tested.shaken:
        slip = Misreading("calm", _("Un dé au-dessus du score perce la carapace : le personnage voit, et il a peur."))
    elif die == score:
        slip = Misreading("shaken", _("Pour être troublé, il faut dépasser le score : l'égaler ne suffit pas."))
    else:
        slip = Misreading("shaken", _("Le Détachement protège : sous le score, le personnage refuse de voir."))
    return Question(
        _(
            "Un mort vous salue dans la rue. Votre Détachement est de {score} ; le dé donne {die}.",
            score=score,
            die=die,
        ),
        _("Comment réagissez-vous ?"),
        "shaken" if tested.shaken else "calm",
        tested.steps,
        [slip],
        {"shaken": _("Troublé"), "calm": _("Impassible")},
    )


@exercise("absence", _("Loin d'Exil"), "regles/detachement#loin-d-exil")
def absence(draw: Draw, rules: Rulebook) -> Question:
    spell = rules.figure(DETACHMENT, "months")
    score, months = draw.randint(6, 11), draw.randint(spell + 1, 4 * spell)
    back = time_away(score, months, rules=rules)
    values = {"score": score, "months": months, "spell": spell}
    return Question(
        _(
            "Détachement {score}. Vous passez {months} mois sur Forge, à un point perdu tous les {spell} mois.",
            **values,
        ),
        _("Quel est votre score au retour ?"),
        back.score,
        back.steps,
        [
            Misreading(
                time_away(score, months + spell - 1, rules=rules).score,
                _("Une période entamée ne compte pas : il faut qu'elle soit complète."),
            ),
            Misreading(score - back.score, _("Ce sont les points perdus : il reste à les retirer du score.")),
        ],
        highest=D12,
    )
