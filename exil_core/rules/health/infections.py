"""Catching a disease, taking a poison, and starting to bleed."""

from dataclasses import dataclass, replace
from functools import partial

from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.errors import ExilError, whole
from exil_core.engine.trace import Step, Steps
from exil_core.rules.actions.pure_actions import pure_action
from exil_core.rules.character import Character
from exil_core.rules.health.ailments import LONGEST_DELAY, Ailment, find_ailment
from exil_core.rules.health.course import advance
from exil_core.rules.health.durations import Unit, duration
from exil_core.rules.health.patient import Illness, Patient, current_recovery, living
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _, phrase

MOST_ILLNESSES = 20

step = partial(Step, chapter="maladies")


@dataclass(frozen=True)
class Afflicted:
    patient: Patient
    steps: Steps


@dataclass(frozen=True)
class Contagion:
    """`caught` is None on a tie, which the game master settles."""

    caught: bool | None
    steps: Steps


def contagion(character: Character, virulence: str) -> Contagion:
    """A pure action of Physique, against the rank that the game master gives to the exposure."""
    action = pure_action(character.physique, virulence)
    if action.success is None:
        text = _("{name} tombe malade ou non, au choix de l'Administrateur.", name=character.name)
    elif action.success:
        text = _("{name} échappe à la maladie.", name=character.name)
    else:
        text = _("{name} contracte la maladie.", name=character.name)
    caught = None if action.success is None else not action.success
    return Contagion(caught, (*action.steps, step(text, ruling="C65")))


def contract(
    patient: Patient | Character,
    ailment: str | Ailment,
    incubation: int | None = None,
    *,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Afflicted:
    """Start a disease or a poison. An `incubation` that is a range is given, in the ailment's unit, or else drawn."""
    patient, ailment = living(patient, rules), find_ailment(ailment, rules)
    if ailment.kind == "disease" and any(ill.ailment.name == ailment.name for ill in patient.condition.illnesses):
        raise ExilError(
            _("{name} a déjà cette maladie : {ailment}.", name=patient.character.name, ailment=ailment.name)
        )
    delays = ailment.incubations
    if incubation is None:
        face = as_dice(dice, len(delays)).roll(_("Incubation"), len(delays)) if len(delays) > 1 else 1
        incubation = delays[face - 1]
    due = ailment.seconds(whole(incubation, _("Incubation"), delays[0], delays[-1]))
    values = {"name": patient.character.name, "ailment": ailment.name, "time": duration(due)}
    if ailment.kind == "poison":
        text = _("{name} absorbe un poison ({ailment}) : il agira dans {time}.", **values)
    else:
        text = _("{name} couve une maladie ({ailment}) : elle se déclarera dans {time}.", **values)
    steps = (step(text, ruling="C65" if len(delays) > 1 else None),)
    patient = _with(patient, Illness(ailment, due))
    if due:
        return Afflicted(patient, steps)
    at_once = advance(patient, rules=rules)
    return Afflicted(at_once.patient, steps + at_once.steps)


def bleed(
    patient: Patient | Character, loss: int = 1, every: int = 1, unit: Unit = "minutes", *, rules: Rulebook = STANDARD
) -> Afflicted:
    """The game master declares a bleeding wound, which takes `loss` PdS `every` so many `unit` until it is treated."""
    patient = living(patient, rules)
    wound = Ailment(
        name=phrase("Hémorragie"),
        kind="bleeding",
        malignity="mortelle",
        loss=whole(loss, _("PdS perdus par l'hémorragie"), 1, 200),
        period=whole(every, _("Intervalle de l'hémorragie"), 1, LONGEST_DELAY),
        unit=unit,
    )
    due, recovery = wound.seconds(every), current_recovery(patient, rules)
    patient = _with(patient, Illness(wound, due, "draining"))
    text = _(
        "{name} saigne et perd {loss} PdS à intervalles de {time}, jusqu'à des soins réussis.",
        name=patient.character.name,
        loss=loss,
        time=duration(due),
    )
    return Afflicted(patient.but(recovery=recovery and replace(recovery, treated=False)), (Step(text, "sante", "C62"),))


def _with(patient: Patient, illness: Illness) -> Patient:
    if len(patient.condition.illnesses) >= MOST_ILLNESSES:
        raise ExilError(_("Un personnage ne peut souffrir de plus de {most} maux à la fois.", most=MOST_ILLNESSES))
    return patient.but(illnesses=(*patient.condition.illnesses, illness))
