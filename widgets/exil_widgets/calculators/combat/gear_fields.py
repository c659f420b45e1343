"""Controls for a piece of equipment: a printed one, one that the table added, or one of the reader's own making."""

from dataclasses import replace
from typing import Any, Literal, cast

from exil_core.rules.checks import LARGEST_MODIFIER
from exil_core.rules.equipment import Armour, Gear, Shield, Weapon, catalogue
from exil_core.rules.rulebook import Rulebook
from exil_core.rules.talent_names import talent_name
from exil_core.text import Text, _
from exil_widgets.caching import cache_by_language
from exil_widgets.calculators.fields import with_modifier
from exil_widgets.parts.fields import Label
from exil_widgets.parts.form import Form

NONE, CUSTOM = "aucun", "sur-mesure"
Reach = Literal["any", "melee", "ranged"]

# A row's column, its field in the address, its label and, for a number, its bounds.
Columns = dict[str, tuple[str, Text, tuple[int, int] | None]]

_SIGNED, _METRES = (-LARGEST_MODIFIER, LARGEST_MODIFIER), (0, 10_000)
_WEAPON: Columns = {
    "name": ("nom", _("Nom de l'arme"), None),
    "talent": ("talent", _("Son Talent"), None),
    "handling": ("bonus", _("Maniabilité ou précision"), _SIGNED),
    "lethality": ("letalite", _("Létalité"), _SIGNED),
}
_RANGES: Columns = {
    "short": ("courte", _("Portée courte (m)"), _METRES),
    "medium": ("moyenne", _("Portée moyenne (m)"), _METRES),
    "long": ("longue", _("Portée longue (m)"), _METRES),
    "extreme": ("extreme", _("Portée extrême (m)"), _METRES),
    "magazine": ("chargeur", _("Munitions (arme à feu)"), (0, 9999)),
    "levels_per_burst_target": ("rafale", _("Niveaux par cible de rafale"), (0, LARGEST_MODIFIER)),
}
_TRAITS: Columns = {
    "uses_physique": ("physique", _("Le Physique compte"), None),
    "halves_armour": ("perce", _("Divise l'armure par deux"), None),
    "double": ("double", _("Arme double"), None),
    "entangles": ("entrave", _("Peut entraver"), None),
    "natural": ("naturelle", _("Impossible à lâcher"), None),
    "jams_on_twelve": ("fragile", _("S'enraye sur un 12"), None),
    "cone": ("cone", _("Frappe en cône"), None),
}
_ARMOUR: Columns = {
    "value": ("valeur", _("Valeur de protection"), (0, LARGEST_MODIFIER)),
    "encumbrance": ("encombrement", _("Encombrement"), (-20, 0)),
}
_SHOCKS = {"": _("Selon les dommages"), "punch": _("Comme un poing"), "blunt": _("Comme un gourdin")}
_BLANK_RANGES: dict[str, Any] = {"short": 10, "medium": 20, "long": 40, "extreme": 80}


def pick_gear(
    form: Form,
    name: str,
    label: Label,
    kind: type[Gear],
    default: Gear | None,
    rules: Rulebook,
    *,
    reach: Reach = "any",
    optional: bool = False,
) -> Gear | None:
    """One list, followed by the piece's figures if it is made to measure."""
    rows, options = _offer(cast(type, kind), rules, reach, optional)
    chosen = form.pick(name, label, options, _key(default, rows))
    if chosen != CUSTOM:
        return rows.get(chosen)
    own = default if default and _key(default, rows) == CUSTOM else None
    return cast(Gear, _own_piece(form, name, kind, own, reach))


def pick_setting(form: Form, name: str, weapon: Weapon, default: int) -> int:
    """The figure that an adjustable weapon leaves to its owner."""
    label = _("Létalité choisie") if weapon.adjustable == "lethality" else _("Contenance")
    return form.whole(name, label, weapon.lowest_setting, weapon.highest_setting, default, clamp=True)


def gear_values(name: str, piece: Weapon | Armour | None, rules: Rulebook) -> dict[str, object]:
    """What makes `pick_gear` give this piece on a page that plays by `rules`."""
    if piece is None:
        return {name: NONE}
    key = _key(piece, _offer(cast(type, type(piece)), rules, "any", False)[0])
    if key != CUSTOM:
        return {name: key}
    values: dict[str, object] = {name: CUSTOM}
    columns = _ARMOUR
    if isinstance(piece, Weapon):
        values |= {f"{name}_tir": piece.ranged, f"{name}_choc": piece.shock}
        columns = _WEAPON | _TRAITS | (_RANGES if piece.ranged else {})
    return values | {f"{name}_{field}": getattr(piece, column) for column, (field, *__) in columns.items()}


def _key(piece: Weapon | Armour | None, rows: dict[str, Any]) -> str:
    if piece is None:
        return NONE
    return piece.name if rows.get(piece.name) == piece else CUSTOM


@cache_by_language(64)
def _offer(kind: type[Any], rules: Rulebook, reach: Reach, optional: bool) -> tuple[dict[str, Any], dict[str, Label]]:
    rows = {row.name: row for row in catalogue(kind, rules) if reach == "any" or row.ranged == (reach == "ranged")}
    options: dict[str, Label] = {NONE: "—"} if optional else {}
    options |= {name: str(_described(row)) for name, row in rows.items()}
    return rows, options | {CUSTOM: _("Sur mesure…")}


def _described(row: Weapon | Armour) -> Text:
    if isinstance(row, Weapon):
        return _("{name} ({handling:+} ; {lethality:+})", name=row.name, handling=row.handling, lethality=row.lethality)
    return with_modifier(row.name, row.value)


def _own_piece(form: Form, name: str, kind: type, own: Weapon | Armour | None, reach: Reach) -> Weapon | Armour:
    if kind is Weapon:
        return _own_weapon(form, name, cast(Weapon | None, own), reach)
    start = own or _blank_protection(kind)
    return replace(start, **_ask(form, name, start, _ARMOUR))


def _blank_protection(kind: type) -> Armour:
    if kind is Shield:
        return Shield(name=str(_("Bouclier sur mesure")), value=1)
    return Armour(name=str(_("Protection sur mesure")), value=2)


def _own_weapon(form: Form, name: str, own: Weapon | None, reach: Reach) -> Weapon:
    shoots = reach == "ranged"
    start = own or Weapon(
        name=str(_("Arme sur mesure")),
        talent=talent_name("Tireur" if shoots else "Bagarreur"),
        handling=1,
        lethality=2,
        uses_physique=not shoots,
    )
    figures = _ask(form, name, start, _WEAPON)
    if reach == "any":
        shoots = form.flag(f"{name}_tir", _("Arme de tir"), start.ranged)
    if shoots:
        figures |= _ask(form, name, start if start.ranged else replace(start, **_BLANK_RANGES), _RANGES)
    with form.group(_("Particularités de l'arme"), folded=True):
        figures |= _ask(form, name, start, _TRAITS)
        figures["shock"] = form.pick(f"{name}_choc", _("Pour assommer"), _SHOCKS, start.shock)
    return Weapon(**figures)


def _ask(form: Form, name: str, start: Weapon | Armour, columns: Columns) -> dict[str, Any]:
    figures: dict[str, Any] = {}
    for column, (field, label, bounds) in columns.items():
        default = getattr(start, column)
        if bounds:
            figures[column] = form.whole(f"{name}_{field}", label, *bounds, default)
        elif isinstance(default, bool):
            figures[column] = form.flag(f"{name}_{field}", label, default)
        else:
            figures[column] = form.text(f"{name}_{field}", label, default)
    return figures
