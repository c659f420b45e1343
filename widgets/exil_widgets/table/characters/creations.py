"""Weapons, armour, shields, Talents and ailments of the table's own making."""

from dataclasses import replace
from typing import Any

from exil_core.campaign.house import define, undefine
from exil_core.engine.tables import Row, row_names
from exil_core.rules.equipment import Armour, Shield, Weapon
from exil_core.rules.experience import Talent, pool_of
from exil_core.rules.health.ailments import LONGEST_DELAY, MALIGNITIES, Ailment
from exil_core.rules.health.durations import UNIT_NAMES
from exil_core.rules.prices import LEARNING_NAMES, learning_difficulty
from exil_core.rules.ranks import ATTRIBUTES
from exil_core.rules.rulebook import STANDARD
from exil_core.rules.talent_names import talent_name
from exil_core.text import Text, _
from exil_widgets.calculators.combat.gear_fields import CUSTOM, pick_gear
from exil_widgets.calculators.health.patient_fields import LARGEST_LOSS
from exil_widgets.parts.views import note
from exil_widgets.table.desk import Desk
from exil_widgets.table.party_parts import view, weapon_to_keep


def _blanks() -> dict[str, tuple[Text, Row]]:
    return {
        "arme": (
            _("Arme"),
            Weapon(name=str(_("Nouvelle arme")), talent=talent_name("Bagarreur"), handling=1, lethality=2),
        ),
        "armure": (_("Protection"), Armour(name=str(_("Nouvelle protection")), value=2)),
        "bouclier": (_("Bouclier"), Shield(name=str(_("Nouveau bouclier")), value=1)),
        "talent": (_("Talent"), Talent(name=str(_("Nouveau Talent")), attribute="Mental", learning="modéré")),
        "mal": (_("Maladie ou poison"), Ailment(name=str(_("Nouveau mal")), malignity="serious", period=6)),
    }


def creations(desk: Desk) -> None:
    blanks = _blanks()
    kinds = {type(blank): (key, label) for key, (label, blank) in blanks.items()}
    own = {f"{kinds[type(row)][0]}-{row.name}": row for row in desk.rules.additions}
    key = desk.hidden("creation")
    old = own.get(key)
    with desk.group(_("Les créations de la table"), half=True):
        desk.add(view("creations", [(name, row.name, kinds[type(row)][1]) for name, row in own.items()], key))
        desk.add(note(_("Vos créations rejoignent les listes des fiches, des combats et des calculateurs du livre.")))
    with desk.group(old.name if old else _("Nouvelle création"), half=True):
        if not old:
            with desk.group():
                key = desk.pick("genre", _("Genre"), {name: label for name, (label, __) in blanks.items()}, chips=True)
        prefix = f"objet-{key}"
        row = _edited(desk, prefix, old or blanks[key][1])
        with desk.group():
            # A new row stands for itself, so that it is refused rather than replace a namesake.
            if desk.button("definir", _("Enregistrer"), primary=True) and desk.act(define, row, old or row):
                desk.forget(prefix)
                desk.store("creation", f"{kinds[type(row)][0]}-{row.name}")
            if old and desk.button("oublier", _("Supprimer")):
                desk.act(undefine, old)


def _edited(desk: Desk, prefix: str, start: Row) -> Row:
    if isinstance(start, Talent):
        name = desk.text(f"{prefix}_nom", _("Nom"), start.name)
        pool = desk.pick(f"{prefix}_attribut", _("Attribut"), ATTRIBUTES, pool_of(start.attribute))
        usual = learning_difficulty(start.learning)
        learning = desk.pick(f"{prefix}_apprentissage", _("Apprentissage"), LEARNING_NAMES, usual)
        return Talent(name=name, attribute=ATTRIBUTES[pool].template, learning=learning)
    return _ailment(desk, prefix, start) if isinstance(start, Ailment) else _gear(desk, prefix, start)


def _gear(desk: Desk, prefix: str, start: Any) -> Row:
    piece: Any = pick_gear(desk, prefix, _("Chiffres"), type(start), start, STANDARD)
    if isinstance(piece, Weapon) and desk.peek(prefix, CUSTOM) == CUSTOM:
        return weapon_to_keep(piece, start)
    name = desk.text(f"{prefix}_nom", _("Nom"), start.name)
    copy: Row = replace(piece, name=name, note="", rulings=())
    return copy


def _ailment(desk: Desk, prefix: str, start: Ailment) -> Ailment:
    def delay(name: str, label: Text, default: int | None) -> int:
        return desk.whole(f"{prefix}_{name}", label, 0, LONGEST_DELAY, default or 0)

    kinds: dict[Any, Text] = {"disease": _("Maladie"), "poison": _("Poison")}
    malignities = row_names(desk.rules[MALIGNITIES])
    return Ailment(
        name=desk.text(f"{prefix}_nom", _("Nom"), start.name),
        kind=desk.pick(f"{prefix}_nature", _("Nature"), kinds, start.kind),
        malignity=desk.pick(f"{prefix}_malignite", _("Malignité"), malignities, start.severity),
        unit=desk.pick(f"{prefix}_unite", _("Délais comptés en"), UNIT_NAMES, start.unit),
        incubation=delay("delai", _("Incubation"), start.incubation),
        longest_incubation=delay("limite", _("Au plus (0 : fixe)"), start.longest_incubation) or None,
        period=delay("periode", _("Périodicité (0 : aucune)"), start.period) or None,
        loss=desk.whole(f"{prefix}_perte", _("PdS par perte"), 1, max(LARGEST_LOSS, start.loss), start.loss),
        description=desk.text(f"{prefix}_description", _("Description"), start.description),
        vector=desk.text(f"{prefix}_vecteur", _("Vecteur"), start.vector),
        symptoms=desk.text(f"{prefix}_symptomes", _("Symptômes"), start.symptoms),
        remedy=desk.text(f"{prefix}_remede", _("Remède, s'il en existe un"), start.remedy),
    )
