"""Controls and views that Uchronia's calculators share."""

from collections.abc import Iterable

from markupsafe import Markup

from exil_core.companions.uchronia import STANDARD, Pool, Rulebook
from exil_core.companions.uchronia.pools import throw
from exil_core.companions.uchronia.wounds import MOST_ASSETS, Body, Fate
from exil_core.text import _, plural
from exil_core.text.numbers import Number
from exil_widgets.parts.charts import bars, chance_bar
from exil_widgets.parts.fields import Label
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Tone

WIDEST_MODIFIER = 30
MOST_LETTERS = 6


def house_rules(form: Form, *switches: str) -> Rulebook:
    return form.house_rules(STANDARD, *switches)


def hero(form: Form, prefix: str = "", default: bool = True) -> bool:
    return form.flag(f"{prefix}heros", _("Héros (dé de bonus)"), default)


def modifier(form: Form, prefix: str = "") -> int:
    return form.whole(
        f"{prefix}modificateur", _("Autres dés en plus ou en moins"), -WIDEST_MODIFIER, WIDEST_MODIFIER, 0
    )


def penalty(form: Form, prefix: str = "") -> int:
    return form.whole(f"{prefix}penalite", _("Lettres S, B et G"), 0, MOST_LETTERS, 0)


def fatigue(form: Form, prefix: str) -> int:
    return form.whole(f"{prefix}fatigue", _("Dés de fatigue"), 0, MOST_LETTERS, 0)


def toughness(form: Form, prefix: str = "", default: int = 0) -> int:
    return form.slider(f"{prefix}resistance", _("Atouts de résistance"), 0, MOST_ASSETS, default)


def body(form: Form, prefix: str = "", *, assets: int = 0, is_hero: bool = False) -> Body:
    return Body(
        toughness(form, prefix, assets),
        hero(form, prefix, is_hero),
        stuns=form.whole(f"{prefix}sonne", _("Lettres S"), 0, MOST_LETTERS, 0),
        wounds=form.whole(f"{prefix}blesse", _("Lettres B, et G d'anciennes scènes"), 0, MOST_LETTERS, 0),
        graves=form.whole(f"{prefix}grave", _("Lettres G de cette scène"), 0, MOST_LETTERS, 0),
    )


def first_aid(form: Form) -> bool:
    return form.flag("soins", _("Premiers soins efficaces"))


def faces(
    form: Form, name: str, who: Label, pool: Pool, default: Iterable[int] = (), *, half: bool = False
) -> tuple[int, ...] | None:
    """The faces of one pool, entered or rolled. None while one is missing."""
    if not pool.dice:
        return ()
    with form.group(plural("{who} : {count} dé", "{who} : {count} dés", pool.dice, who=who), half=half):
        return form.play(name, lambda dice: throw(pool, who, dice).faces, default)


def chances(title: Label, rows: Iterable[tuple[Label, Number, Tone]]) -> Markup:
    return bars(title, [chance_bar(label, chance, tone) for label, chance, tone in rows], 1)


def fate_chances(title: Label, fate: Fate) -> Markup:
    rows: list[tuple[Label, Number, Tone]] = [
        (_("Dommages sérieux ou pires"), fate.harmed, "cool"),
        (_("Hors de Combat ou tué"), fate.out, "accent"),
        (_("Mort à la fin de la scène"), fate.dead, "bad"),
    ]
    if fate.killed:
        rows.append((_("Dont tué sur le coup"), fate.killed, "bad"))
    return chances(title, rows)
