"""Exercises on time passing: a disease that runs, and a wound that heals."""

from exil_core.engine.exercises import Draw, Misreading, Question, exercise
from exil_core.engine.trace import Step
from exil_core.exercises.cast import hurt
from exil_core.rules.character import Character
from exil_core.rules.health import health
from exil_core.rules.health.ailments import Ailment
from exil_core.rules.health.care import treatment
from exil_core.rules.health.course import Elapsed, advance
from exil_core.rules.health.infections import contract
from exil_core.rules.health.recovery import CARE_RECOVERY
from exil_core.rules.ranks import RANK_NAMES
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _, listed, plural


@exercise("fievre", _("Le cours d'une maladie"), "regles/maladies#le-cours-de-la-maladie")
def fever(draw: Draw, rules: Rulebook) -> Question:
    victim, incubation, period = Character("Jarc"), draw.randint(3, 6), draw.randint(2, 3)
    days, loss = incubation + draw.randint(period, 3 * period), draw.randint(1, 2)

    def course(delay: int, every: int) -> Elapsed:
        name = str(_("Fièvre des docks"))
        ailment = Ailment(name=name, malignity="mortelle", incubation=delay, period=every, loss=loss, unit="days")
        return advance(contract(victim, ailment, rules=rules).patient, days, rules=rules)

    ill = course(incubation, period)
    situation = _(
        "Vous avez {pds} PdS et attrapez une fièvre : {incubation} jours d'incubation, puis {loss} PdS tous les"
        " {period} jours.",
        pds=health(victim, rules).pds,
        incubation=incubation,
        loss=loss,
        period=period,
    )
    left = listed(change.pds for change in ill.changes if change.second)
    losses = Step(
        _("La première perte tombe dès la fin de l'incubation. PdS restants : {left}.", left=left), "maladies"
    )
    return Question(
        situation,
        _("Sans soins, combien de PdS vous reste-t-il au bout de {days} jours ?", days=days),
        _pds(ill),
        (losses, *ill.steps),
        [
            Misreading(_pds(course(0, period)), _("L'incubation a été oubliée : tant qu'elle dure, on ne perd rien.")),
            Misreading(
                _pds(course(incubation + period, period)),
                _("Il manque une perte : la première tombe dès la fin de l'incubation."),
            ),
            Misreading(_pds(course(incubation, 1)), _("Les PdS ne partent pas chaque jour, mais à chaque période.")),
        ],
    )


@exercise("recuperation", _("Se remettre"), "regles/soins#la-recuperation")
def recovery(draw: Draw, rules: Rulebook) -> Question:
    physique, days = draw.choice(["Moy", "Bon", "Exc"]), draw.randint(3, 9)
    patient, rate = hurt(draw, Character("Rhys", physique=physique), rules, ("grave",)), rules[CARE_RECOVERY][physique]
    before, healed = health(patient, rules), advance(treatment(patient, rules=rules).cured, days, rules=rules)
    gained = days * rate.pds // rate.days
    slips = [Misreading(gained, _("Ce sont les PdS que rendent les soins : il reste à compter ceux qu'il avait."))]
    if before.pds + gained > before.capital:
        slips.append(Misreading(before.pds + gained, _("On ne guérit pas au-delà de son capital de PdS.")))
    else:
        slips.append(Misreading(before.pds + rate.pds, _("Les soins réussis n'agissent pas qu'une fois : ils durent.")))
    situation = plural(
        "Rhys, à {pds} PdS sur {capital}, vient d'être soigné. Son Physique, {rank}, lui rend {rate} PdS par jour.",
        "Rhys, à {pds} PdS sur {capital}, vient d'être soigné. Son Physique, {rank}, lui rend {rate} PdS en {count}"
        " jours.",
        rate.days,
        pds=before.pds,
        capital=before.capital,
        rank=RANK_NAMES[physique],
        rate=rate.pds,
    )
    asked = _("Combien de PdS a-t-il après {days} jours de repos ?", days=days)
    return Question(situation, asked, _pds(healed), healed.steps, slips)


def _pds(elapsed: Elapsed) -> int:
    return health(elapsed.patient.character, elapsed.rules).pds
