"""Controls that describe a patient, an ailment, a doctor and the conditions of care."""

from exil_core.engine.tables import row_names
from exil_core.rules.actions.retries import MOST_TRIES
from exil_core.rules.character import Character
from exil_core.rules.health import PENALTIES, full_pds, lowest_living_pds, state_floors
from exil_core.rules.health.ailments import LONGEST_DELAY, MALIGNITIES, Ailment, known_ailments
from exil_core.rules.health.care import CARE_CONDITIONS, DOCTOR, EQUIPMENTS, HYGIENES, Setting
from exil_core.rules.health.durations import UNIT_NAMES, Unit
from exil_core.rules.health.infections import bleed
from exil_core.rules.health.patient import Patient
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _, fold
from exil_widgets.calculators import fields
from exil_widgets.parts.fields import Label
from exil_widgets.parts.form import Form

SELF = "patient"
LARGEST_LOSS = 30


def character(form: Form, rules: Rulebook, pds: int | None = None, label: Label | None = None) -> Character:
    """At full health unless `pds` says otherwise."""
    name = form.text("nom", _("Nom"), "Rhys")
    physique = fields.attribute(form, "physique", _("Physique"), "Bon")
    capital = full_pds(physique, rules)
    label = label or _("PdS actuels (sur {capital})", capital=capital)
    left = form.slider("pds", label, lowest_living_pds(rules), capital, capital if pds is None else pds, clamp=True)
    return Character(name, physique=physique, pds=left)


def optional_ailment(form: Form, rules: Rulebook) -> Ailment | None:
    options = {"aucun": _("Aucun"), **_ailment_options(rules)}
    choice = form.pick("mal", _("Maladie ou poison"), options)
    return None if choice == "aucun" else _chosen_ailment(form, choice, rules)


def ailment(form: Form, rules: Rulebook) -> Ailment:
    return _chosen_ailment(form, form.pick("mal", _("Maladie ou poison"), _ailment_options(rules)), rules)


def bleeding_pace(form: Form) -> tuple[int, int, Unit]:
    """The PdS lost each time, the interval, and its unit."""
    loss = form.whole("saignement", _("PdS perdus"), 1, LARGEST_LOSS, 1)
    every = form.whole("intervalle", _("À intervalles de"), 1, LONGEST_DELAY, 10)
    return loss, every, form.pick("rythme", _("Compté en"), UNIT_NAMES, "minutes")


def bleeding(form: Form, patient: Patient | Character, rules: Rulebook) -> Patient:
    return bleed(patient, *bleeding_pace(form), rules=rules).patient


def doctor(form: Form, rules: Rulebook) -> tuple[int, Character | None]:
    """A level of Médecin, and the doctor who has it, unless that is the patient."""
    level = fields.level(form, 9, "medecin", _("Niveau de Médecin"))
    options = fields.modifier_labels(rules[PENALTIES])
    state = form.pick("etat", _("État du médecin"), {**options, SELF: _("C'est le patient")})
    if state == SELF:
        return level, None
    return level, Character(str(_("Maître Isaac")), {DOCTOR: level}, pds=state_floors("Moy", rules)[state])


def setting(form: Form, ailment: Ailment | None, rules: Rulebook) -> Setting:
    rows = rules[CARE_CONDITIONS]
    tools = {key: fields.with_modifier(name, rows[f"equipment_{key}"].modifier) for key, name in EQUIPMENTS.items()}
    places = {key: fields.with_modifier(name, rows[f"hygiene_{key}"].modifier) for key, name in HYGIENES.items()}
    equipment = form.pick("materiel", _("Matériel"), tools)
    hygiene = form.pick("hygiene", _("Hygiène"), places, "standard")
    helped = form.flag("aide", fields.with_modifier(rows["helped"].name, rows["helped"].modifier))
    remedy = bool(ailment and ailment.remedy) and form.flag("remede", _("On a le remède"))
    with form.group(_("Nouvel essai, autres modificateurs"), folded=True):
        try_number = form.whole("essai", _("Essai n°"), 1, MOST_TRIES, 1)
        return Setting(equipment, hygiene, helped, remedy, try_number, fields.modifier(form))


def _ailment_options(rules: Rulebook) -> dict[str, Label]:
    known: dict[str, Label] = {fold(row.name): row.name for row in known_ailments(rules)}
    return {**known, "autre-maladie": _("Une autre maladie…"), "autre-poison": _("Un poison…")}


def _chosen_ailment(form: Form, choice: str, rules: Rulebook) -> Ailment:
    known = {fold(row.name): row for row in known_ailments(rules)}
    if choice in known:
        return known[choice]
    poison = choice == "autre-poison"
    name = form.text("appellation", _("Nom du mal"), str(_("Venin") if poison else _("Fièvre")))
    malignities = row_names(rules[MALIGNITIES])
    malignity = form.pick("malignite", _("Malignité"), malignities, "serious")
    usual: Unit = "minutes" if poison else "hours"
    unit = form.pick("unite", _("Délais comptés en"), UNIT_NAMES, usual)
    delay = form.whole("delai", _("Assimilation") if poison else _("Incubation"), 0, LONGEST_DELAY, 12)
    period = form.whole("periode", _("Périodicité (0 : une seule perte)"), 0, LONGEST_DELAY, 6)
    return Ailment(
        name=name,
        kind="poison" if poison else "disease",
        malignity=malignity,
        incubation=delay,
        period=period or None,
        unit=unit,
        loss=form.whole("perte", _("PdS par perte"), 1, LARGEST_LOSS, 1),
        remedy=str(_("Au choix de l'Administrateur.")),
    )
