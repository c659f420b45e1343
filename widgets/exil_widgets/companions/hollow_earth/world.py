"""Loads and speeds, hazards, diseases and objects."""

from typing import NamedTuple

from markupsafe import Markup

from exil_core.companions.hollow_earth import hazards, movement
from exil_core.companions.hollow_earth.actions import attribute_dice
from exil_core.companions.hollow_earth.fighters import damage_text
from exil_core.companions.hollow_earth.rows import LARGEST, ModifierRow
from exil_core.companions.hollow_earth.rulebook import STANDARD
from exil_core.text import Text, _, joined, number, percent
from exil_widgets.companions.hollow_earth import fields
from exil_widgets.companions.hollow_earth.chapter import mark
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, grid, note, stats, trace, verdict


class RowsUsed(NamedTuple):
    load: movement.Load | None
    burden: ModifierRow | None
    speeds: movement.Speeds | None


def travel(form: Form) -> RowsUsed | None:
    """Ask for someone and their load, and show how far they go. None until an unknown penalty is given."""
    move = form.slider("deplacement", _("Déplacement"), 0, fields.MOST_DICE, 4)
    strength = fields.attribute(form, "force", _("Force"))
    kilos = form.decimal("charge", _("Charge (kg)"), 0, movement.HEAVIEST, 0)
    load, penalty = movement.load_row(strength), None
    if kilos and load is None:
        penalty = fields.unknown(form, "malus", _("Malus de charge, à cette Force"))
        if penalty is None:
            return None
    laden = movement.carry(strength, kilos, move, penalty=penalty)
    gaits: dict[movement.Gait, Text] = {"walk": _("En un tour"), "run": _("En courant"), "sprint": _("En sprintant")}
    if laden.steps:
        form.show(trace(laden.steps, STANDARD))
    form.show(stats(*(Stat(label, _metres(movement.metres_a_turn(laden.move, gait))) for gait, label in gaits.items())))
    return RowsUsed(load, laden.burden, movement.speeds(laden.move))


@calculator("hollow-earth-deplacement", _("Aller loin, chargé ou non"))
def travelling(form: Form) -> None:
    used = travel(form)
    if used and (row := used.speeds):
        long, high = movement.jumps(row, run_up=form.flag("elan", _("Sauter avec élan"), True))
        distances = {
            "swim": (_("Nage ou escalade, par tour"), _metres(row.swim)),
            "long_jump": (_("Saut en longueur"), _metres(long)),
            "high_jump": (_("Saut en hauteur"), _metres(high)),
            "walk": (_("Une heure de marche"), _("{distance} km", distance=row.walk)),
            "run": (_("Une heure de course"), _("{distance} km", distance=row.run)),
        }
        rows = [(label, joined([far, mark(row, column)], "")) for column, (label, far) in distances.items()]
        form.show(grid([_("Effort"), _("Distance")], rows))
    elif used:
        form.show(note(_("La source ne donne pas les autres distances pour ce Déplacement.")))
    with form.group(_("Un long sprint")):
        body, turns = fields.attribute(form, "corps", _("Corps")), form.whole("tours", _("Tours"), 0, LARGEST, 3)
        form.show(_harm(0, movement.sprint_damage(body, turns)))


def falling(form: Form) -> hazards.Harm:
    harm = hazards.fall(form.decimal("hauteur", _("Hauteur (m)"), 0, hazards.HIGHEST_FALL, 10))
    form.show(_harm(harm.lethal, harm.non_lethal))
    return harm


def weather(form: Form) -> hazards.Climate:
    climate = hazards.exposure(form.decimal("temperature", _("Température (°C)"), hazards.COLDEST, hazards.HOTTEST, 38))
    form.show(verdict(_("{name} : {rating} N.", name=climate.name, rating=climate.rating)))
    return climate


@calculator("hollow-earth-chute", _("Une chute"))
def fall_damage(form: Form) -> None:
    form.show(trace(falling(form).steps, STANDARD))


@calculator("hollow-earth-privations", _("Une traversée éprouvante"))
def hardships(form: Form) -> None:
    def length(name: str, label: Text) -> int:
        return form.whole(name, label, 0, hazards.LONGEST, 0)

    body = fields.attribute(form, "corps", _("Corps"), lowest=1)
    harm = hazards.hardship(
        body,
        thirsty_days=length("soif", _("Jours sans eau")),
        hungry_days=length("faim", _("Jours de jeûne")),
        sleepless_days=length("veille", _("Jours sans sommeil")),
        exertion_hours=length("effort", _("Heures d'effort")),
        airless_turns=length("asphyxie", _("Tours sans air")),
    )
    breath = _("Les tours sans air commencent après {minutes} min d'apnée.", minutes=hazards.breath_minutes(body))
    form.show(_harm(harm.lethal, harm.non_lethal), trace(harm.steps, STANDARD), note(breath))
    with form.group(_("Chaleur et froid, en plus")):
        weather(form)


@calculator("hollow-earth-maladie", _("Attraper une maladie"))
def disease(form: Form) -> None:
    body = fields.attribute(form, "corps", _("Corps"))
    infection = fields.unknown(form, "infection", _("Niveau d'Infection"))
    if infection is not None:
        risk, ways = _("Risque de tomber malade"), {False: _("en lançant"), True: _("avec la moyenne")}
        chances = {way: hazards.disease_odds(body, infection, average=average) for average, way in ways.items()}
        form.show(stats(*(Stat(risk, percent(chance), way, "bad") for way, chance in chances.items())))
        average, thrown = fields.average_or_faces(form, attribute_dice(body), infection)
        result = hazards.resist_disease(body, infection, average=average, dice=thrown)
        outcome = verdict(_("Il résiste."), "good") if result.success else verdict(_("Il tombe malade."), "bad")
        form.show(outcome, trace(result.steps, STANDARD))


def an_object(form: Form) -> tuple[int, str, int]:
    """Ask for an attack, a material and a Size, and show what the object can take."""
    material = fields.row_key(form, "matiere", _("Matière"), hazards.MATERIALS, "wood")
    size = fields.size(form, "taille")
    pool = form.slider("attaque", _("Dés d'attaque"), 0, fields.MOST_DICE, 10)
    form.show(
        stats(
            Stat(_("Structure"), number(hazards.structure(material, size))),
            Stat(_("Brisé d'un coup"), percent(hazards.break_odds(pool, material, size)), tone="good"),
        )
    )
    return pool, material, size


@calculator("hollow-earth-objet", _("Briser un objet"))
def breaking(form: Form) -> None:
    pool, material, size = an_object(form)
    defence = STANDARD[hazards.MATERIALS][material].defence
    thrown = fields.faces(form, [("succes", _("Succès d'attaque"), pool), ("pares", _("Succès de l'objet"), defence)])
    result = hazards.strike_object(pool, material, size, dice=thrown)
    outcome = verdict(_("L'objet cède."), "good") if result.broken else verdict(_("L'objet tient bon."), "bad")
    form.show(outcome, trace(result.steps, STANDARD))


def _metres(distance: float) -> Text:
    return _("{distance} m", distance=distance)


def _harm(lethal: int, non_lethal: int) -> Markup:
    if lethal and non_lethal:
        return verdict(_("Dommages : {lethal} L et {non_lethal} N.", lethal=lethal, non_lethal=non_lethal), "bad")
    if lethal or non_lethal:
        return verdict(damage_text(lethal or non_lethal, lethal=bool(lethal)), "bad")
    return verdict(_("Aucun dommage."), "good")
