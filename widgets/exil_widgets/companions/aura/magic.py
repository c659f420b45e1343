"""The spell builder, and stealing Aura."""

from exil_core.companions.aura import magic
from exil_core.companions.aura.magic import PARAMETER_NAMES, TOP_ROW, Casting, Mage, Spell
from exil_core.companions.aura.rulebook import STANDARD
from exil_core.text import _, number
from exil_widgets.companions.aura import fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, note, stats, trace, verdict

FIELDS = {"reach": "portee", "area": "aire", "duration": "duree", "intensity": "intensite"}


@calculator("aura-sort", _("Construire et lancer un sort"))
def spell_builder(form: Form) -> None:
    rules = form.house_rules(STANDARD, "simple_pass", "momentum")
    spell = _spell(form)
    planned = magic.plan(spell, rules=rules)
    time = _("hors table") if planned.preparation is None else magic.row(planned.preparation).duration
    form.show(
        stats(
            Stat(_("Difficulté"), number(planned.difficulty)),
            Stat(_("Préparation"), time),
            Stat(_("PA pour le prolonger"), number(magic.upkeep(spell)) if spell.duration else "—"),
        ),
        trace(planned.steps, rules),
    )
    with form.group(_("Le mage")):
        mage = Mage(
            form.slider("int", _("Intelligence"), 1, 10, 6),
            form.slider("trait", _("Trait de magie"), 1, 10, 4),
            form.whole("pa", _("PA ajoutés"), 0, 20, 0),
            bool(spell.written) and form.flag("cumul", _("Cumuler le sort écrit et le trait")),
        )
        if not magic.may_store(form.whole("memoire-sorts", _("Sorts déjà en mémoire"), 0, 10, 0), mage):
            form.show(note(_("Sa mémoire est pleine : ce sort doit être lancé sitôt préparé.")))
        resistances = fields.numbers(form, "cibles", _("Totaux des cibles qui résistent"), "")
    form.show(stats(fields.chance(_("Chances de battre la difficulté"), magic.casting_odds(spell, mage, rules=rules))))
    casting = form.play(
        "de", lambda dice: magic.cast(spell, mage, resistances, dice=dice, rules=rules), fields.PLAIN_THROW
    )
    if casting:
        fields.show_check(form, casting.check, rules, casting.steps)
        if casting.check.success:
            _improve(form, spell, mage, casting)


@calculator("aura-vampirisme", _("Voler de l'Aura"))
def theft(form: Form) -> None:
    mage = fields.score(form, 11, label=_("INT + trait du mage"))
    will = fields.score(form, 5, "volonte", _("Volonté de la victime"))
    rank = _parameter(form, "intensity", 1)
    formula = fields.cell(form, "formule", _("Valeur de cette intensité"), magic.row(rank).intensity)
    if formula is None:
        return
    result = form.play("de", lambda dice: magic.steal_aura(mage, will, rank, formula, dice=dice), [3, 5, 8, 2, 6, 7])
    if result:
        form.show(verdict(result.steps[-1].text, "good" if result.taken else "bad"), trace(result.steps, STANDARD))
    form.show(stats(fields.chance(_("Chances de réussir"), magic.theft_odds(mage, will, rank))))


def _parameter(form: Form, name: str, default: int = 0) -> int:
    options = {n: _("{value} (+{n})", n=n, value=getattr(magic.row(n), name)) for n in range(TOP_ROW + 1)}
    return form.pick(FIELDS[name], PARAMETER_NAMES[name], options, default)


def _spell(form: Form) -> Spell:
    with form.group():
        effect = fields.row(form, "effet", _("Effet"), magic.EFFECTS, "change")
    rows = {}
    with form.group(_("Paramètres")):
        for name in FIELDS:
            with form.group(half=True):
                rows[name] = _parameter(form, name)
    with form.group(_("Préparation")):
        return Spell(
            effect,
            **rows,
            haste=form.whole("hate", _("Hâte (négative pour ralentir)"), -TOP_ROW, 40, 0),
            written=form.whole("livre", _("Score du sort écrit"), 0, 10, 0),
            ingredients=form.whole("ingredients", _("Ingrédients (valeur fixée par le MJ)"), 0, 10, 0),
        )


def _improve(form: Form, spell: Spell, mage: Mage, casting: Casting) -> None:
    with form.group(_("Améliorer le sort réussi"), folded=True):
        rows = {
            name: form.whole(f"plus-{field}", PARAMETER_NAMES[name], 0, TOP_ROW - getattr(spell, name), 0, clamp=True)
            for name, field in FIELDS.items()
        }
    spell, cost = magic.improve(spell, mage, casting, **rows)
    final = {name: getattr(magic.row(getattr(spell, name)), name) for name in FIELDS}
    form.show(note(_("Portée : {reach}. Aire : {area}. Durée : {duration}. Intensité : {intensity}.", **final)))
    formula = fields.cell(form, "formule", _("Valeur de cette intensité"), final["intensity"])
    throw = casting.check.roll.throw
    value = (
        form.play("plus", lambda dice: magic.intensity(spell.intensity, throw, formula, dice=dice)) if formula else None
    )
    shown = "—" if value is None else number(value)
    form.show(stats(Stat(_("Intensité obtenue"), shown), Stat(_("PA dépensés en tout"), number(casting.cost + cost))))
