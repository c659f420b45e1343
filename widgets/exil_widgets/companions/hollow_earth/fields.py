"""Controls that several calculators of the volume share."""

from collections.abc import Sequence

from exil_core.companions.hollow_earth.actions import averaged
from exil_core.companions.hollow_earth.fighters import SIZES
from exil_core.companions.hollow_earth.pools import roll, showing
from exil_core.companions.hollow_earth.rows import LARGEST, Marked, ModifierRow
from exil_core.companions.hollow_earth.rulebook import STANDARD
from exil_core.engine.tables import Table
from exil_core.text import Text, _, plural, shown, signed, typeset
from exil_widgets.parts.fields import parse_whole
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import warning

MOST_DICE = 30
HIGHEST_ATTRIBUTE = 20


def row_key(form: Form, name: str, label: Text, table: Table[Marked], default: str | None = None) -> str:
    options = {
        key: typeset(f"{shown(row.name)} ({signed(row.modifier)})" if isinstance(row, ModifierRow) else row.name)
        for key, row in STANDARD[table].items()
    }
    return form.pick(name, label, options, default)


def attribute(form: Form, name: str, label: Text, default: int = 2, lowest: int = 0) -> int:
    return form.whole(name, label, lowest, HIGHEST_ATTRIBUTE, default)


def modifier(form: Form, name: str) -> int:
    return form.whole(name, _("Circonstances"), -MOST_DICE, MOST_DICE, 0)


def size(form: Form, name: str) -> int:
    return form.pick(
        name, _("Taille"), {row.size: f"{signed(row.size)} · {shown(row.name)}" for row in STANDARD[SIZES].values()}, 0
    )


def unknown(form: Form, name: str, label: Text) -> int | None:
    """A figure that the source lacks: the box starts empty, and nothing is worked out until it is filled."""
    typed = form.text(name, label)
    if not typed:
        form.show(warning(_("La source ne donne pas ce chiffre : indiquez celui de votre table.")))
        return None
    return parse_whole(typed, label, 0, LARGEST)


def faces(form: Form, pools: Sequence[tuple[str, Text, int]]) -> list[int]:
    """Dice for named pools, whose successes the reader enters or has rolled."""
    if form.pressed("lancer"):
        for name, __, pool in pools:
            form.store(name, roll(pool))
    thrown: list[int] = []
    with form.group():
        for name, label, pool in pools:
            thrown += showing(form.whole(name, label, 0, pool, pool // 2, clamp=True), pool)
        form.button("lancer", _("Lancer pour moi"), primary=True)
    return thrown


def average_or_faces(form: Form, pool: int, difficulty: int, *, offered: bool = True) -> tuple[bool, list[int]]:
    """Whether the reader takes the average, and the dice that are left to throw."""
    average = offered and form.flag("moyenne", _("Prendre la moyenne"))
    rolled = averaged(pool, difficulty)[1] if average else pool
    label = plural("Succès sur {count} dé", "Succès sur {count} dés", rolled)
    return average, faces(form, [("succes", label, rolled)]) if rolled else []
