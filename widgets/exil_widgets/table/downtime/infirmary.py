"""Getting hurt or ill outside a fight, and being treated."""

from exil_core.campaign import Record
from exil_core.campaign.downtime.infirmary import (
    afflict,
    best_doctor,
    heal,
    lift_illness,
    living,
    next_try,
    sheet_of,
    start_bleeding,
    treat,
    unwell,
    wound,
)
from exil_core.rules.actions.retries import MOST_TRIES
from exil_core.rules.character import MOST_PDS, Character
from exil_core.rules.health import health
from exil_core.rules.health.ailments import Ailment
from exil_core.rules.health.care import (
    CARE_CONDITIONS,
    DOCTOR,
    EQUIPMENTS,
    HYGIENES,
    Setting,
    has_wounds,
    illness_to_treat,
    treatment,
)
from exil_core.rules.health.durations import UNIT_NAMES, duration
from exil_core.rules.health.patient import Illness, is_treated
from exil_core.text import Text, _, number, signed
from exil_widgets.calculators import fields
from exil_widgets.calculators.health import patient_fields
from exil_widgets.parts.fields import Label
from exil_widgets.parts.views import Stat, chance_stat, note, stats, verdict
from exil_widgets.table.desk import Desk
from exil_widgets.table.downtime.dice import throw
from exil_widgets.table.party_parts import pick_one, players_first

STRANGER, WOUNDS = 0, "*"


def afflictions(desk: Desk) -> None:
    record = pick_one(desk, "victime", _("Personnage"), players_first(living(desk.state)))
    for index, illness in enumerate(record.condition.illnesses):
        with desk.group(illness.ailment.name):
            desk.add(note(_stage(illness)))
            if desk.button(f"lever-{index}", _("Y mettre fin, sans jet")):
                desk.act(lift_illness, record.id, illness)
    with desk.group(_("Blessure")):
        points = desk.whole("points", _("PdS"), 1, MOST_PDS, 1)
        if desk.button("blesser", _("Ôter"), primary=True):
            desk.act(wound, record.id, points)
        if desk.button("guerir", _("Rendre")):
            desk.act(heal, record.id, points)
    with desk.group(_("Contagion, empoisonnement")):
        ailment = patient_fields.ailment(desk, desk.rules)
        delays, delay = ailment.incubations, ailment.usual_incubation
        if len(delays) > 1:
            label = _("Incubation ({unit})", unit=UNIT_NAMES[ailment.unit])
            delay = desk.slider("incubation", label, delays[0], delays[-1], delay, clamp=True)
        if desk.button("infliger", _("Infliger"), primary=True) and desk.act(afflict, record.id, ailment, delay):
            desk.forget("incubation")
    with desk.group(_("Hémorragie")):
        pace = patient_fields.bleeding_pace(desk)
        if desk.button("saigner", _("Faire saigner"), primary=True):
            desk.act(start_bleeding, record.id, *pace)


def care(desk: Desk) -> None:
    rules, patients = desk.rules, unwell(desk.state)
    if not patients:
        desk.add(verdict(_("Tout le monde se porte bien."), "good"))
        return
    waiting = [record for record in patients if _needs(desk, record)]
    record = pick_one(desk, "patient", _("Patient"), patients, waiting[0] if waiting else None)
    needs = _needs(desk, record)
    if not needs:
        desk.add(verdict(_("{name} a reçu ses soins : il ne faut plus que du temps.", name=record.name), "good"))
        return
    labels = {key: ailment.name if ailment else _("Les blessures") for key, ailment in needs.items()}
    need = desk.pick("cible", _("À soigner"), labels, chips=True, clamp=True) if len(needs) > 1 else next(iter(needs))
    name, doctor = None if need == WOUNDS else need, _doctor(desk)
    tries = f"essai{record.id}"
    try_number = desk.whole(tries, _("Essai n°"), 1, MOST_TRIES, next_try(desk.state, record.id, name))
    first_aid = name is not None and illness_to_treat(record.patient, name).takes_first_aid
    setting, carer = _setting(desk, None if first_aid else needs[need], try_number), sheet_of(desk.state, doctor)
    plan = treatment(record.patient, setting, ailment=name, rules=rules)
    level = _("{talent} {level}", talent=DOCTOR, level=carer.level(DOCTOR))
    desk.show(
        stats(
            Stat(_("Seuil"), number(plan.roll(carer, [1], rules).target), level),
            Stat(
                _("Difficulté"), signed(plan.difficulty), _("conditions {modifier:+}", modifier=plan.modifier), "cool"
            ),
            Stat(_("Blessures du médecin"), signed(health(carer, rules).penalty), "", "cool"),
            chance_stat(_("Chances de réussir"), plan.chance(carer, rules), "good"),
        )
    )
    if throw(desk, "soin", lambda state, dice: treat(state, doctor, record.id, setting, ailment=name, dice=dice)):
        desk.forget(tries)


def _needs(desk: Desk, record: Record) -> dict[str, Ailment | None]:
    """What a Médecin roll could still do. What is passing by itself comes last."""
    ills = [illness for illness in record.condition.illnesses if illness.ailment.kind != "bleeding"]
    needs: dict[str, Ailment | None] = {one.ailment.name: one.ailment for one in ills if one.stage != "waning"}
    if has_wounds(record.patient, desk.rules) and not is_treated(record.patient, desk.rules):
        needs[WOUNDS] = None
    return needs | {one.ailment.name: one.ailment for one in ills}


def _doctor(desk: Desk) -> int | Character:
    people, best = players_first(living(desk.state)), best_doctor(desk.state)
    options: dict[int, Label] = {
        one.id: _("{name} ({level})", name=one.name, level=one.character.level(DOCTOR)) for one in people
    }
    options[STRANGER] = _("Un médecin de passage…")
    chosen = desk.pick("soigneur", _("Médecin"), options, best.id if best else STRANGER, clamp=True)
    if chosen != STRANGER:
        return chosen
    return Character(str(_("Un médecin")), {DOCTOR: fields.level(desk, 9, "medecin", _("Son niveau"))})


def _setting(desk: Desk, ailment: Ailment | None, try_number: int) -> Setting:
    labels = fields.modifier_labels(desk.rules[CARE_CONDITIONS])
    modifier = fields.modifier(desk, "bonus-soin")
    equipments = {key: labels[f"equipment_{key}"] for key in EQUIPMENTS}
    hygienes = {key: labels[f"hygiene_{key}"] for key in HYGIENES}
    equipment = desk.pick("materiel", _("Matériel"), equipments, chips=True)
    hygiene = desk.pick("hygiene", _("Hygiène"), hygienes, "standard", chips=True)
    helped = desk.flag("aide", labels["helped"])
    remedy = bool(ailment and ailment.remedy) and desk.flag("remede", _("Le remède est à portée de main"))
    return Setting(equipment, hygiene, helped, remedy, try_number, modifier)


def _stage(illness: Illness) -> Text:
    if illness.stage == "waning":
        return _("Le mal reflue : il n'ôte plus de PdS.")
    if illness.stage == "incubating":
        return _("Le mal couve, et se déclarera dans {time}.", time=duration(illness.due))
    return _("Prochaine perte de PdS dans {time}.", time=duration(illness.due))
