"""The controls that describe a fighter."""

from dataclasses import replace
from typing import cast

from exil_core.rules.character import Character
from exil_core.rules.combat import Potential, Split
from exil_core.rules.equipment import Armour, Shield, Weapon
from exil_core.rules.health import full_pds, lowest_living_pds
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _, fold
from exil_widgets.calculators import fields
from exil_widgets.calculators.combat.gear_fields import Reach, gear_values, pick_gear, pick_setting
from exil_widgets.parts.fields import Label
from exil_widgets.parts.form import Form


def pick_fighter(
    form: Form,
    prefix: str,
    default: Character,
    rules: Rulebook,
    *,
    title: Label = "",
    reach: Reach = "any",
    target: bool = False,
    half: bool = True,
) -> Character:
    """A weapon and its Talent in sight, and the rest of the sheet folded. A `target` shows its armour instead.

    Fields are `{prefix}_` and: arme, reglage, niveau, armure, nom, physique, pds, seconde, bouclier, joueur.
    """
    with form.group(title or form.peek(f"{prefix}_nom", default.name), half=half):
        if target:
            armour = _armour(form, prefix, default, rules)
        else:
            weapon, setting, level = _weapon(form, prefix, default, rules, reach)
        with form.group(_("Le reste de la fiche"), folded=True):
            name = form.text(f"{prefix}_nom", _("Nom"), default.name)
            physique, pds = _body(form, prefix, default, rules)
            if target:
                weapon, setting, level = _weapon(form, prefix, default, rules, reach)
            else:
                armour = _armour(form, prefix, default, rules)
            other, held = default.other_weapon(rules), default.held_shield(rules)
            second = pick_gear(form, f"{prefix}_seconde", _("Seconde arme"), Weapon, other, rules, optional=True)
            shield = pick_gear(form, f"{prefix}_bouclier", _("Bouclier"), Shield, held, rules, optional=True)
            player = form.flag(f"{prefix}_joueur", _("Personnage de joueur"), default.player)
    talents = {talent: rank for talent, rank in default.talents.items() if fold(talent) != fold(weapon.talent)}
    return replace(
        default,
        name=name,
        talents=talents | {weapon.talent: level},
        physique=physique,
        pds=pds,
        weapon=weapon,
        setting=setting,
        second_weapon=second,
        armour=armour,
        shield=shield,
        player=player,
        rules=rules,
    )


def pick_split(form: Form, name: str, fighter: Character, worth: Potential, default: int | None = None) -> Split:
    """One control that only offers legal splits. It starts at the Poff `default`, or else at halves."""
    label = _("Attitude de {name}, PC {pc}", name=fighter.name, pc=worth.pc)
    start = worth.default_split.poff if default is None else default
    return worth.fitted(form.split(name, label, worth.pc, start, (_("Poff"), _("Pdef")), lowest=worth.lowest_poff))


def fighter_values(prefix: str, fighter: Character, rules: Rulebook, page_rules: Rulebook) -> dict[str, object]:
    """What makes `pick_fighter` give this fighter. Equipment that `page_rules` lacks travels with its figures."""
    weapon, unset = fighter.main_weapon(rules), replace(fighter, setting=None, rules=rules).main_weapon(rules)
    listed = gear_values(f"{prefix}_arme", unset, page_rules)
    values = listed if len(listed) == 1 else gear_values(f"{prefix}_arme", weapon, page_rules)
    if weapon.adjustable:
        values[f"{prefix}_reglage"] = getattr(weapon, weapon.adjustable)
    return values | {
        f"{prefix}_nom": fighter.name,
        f"{prefix}_niveau": fighter.level(weapon.talent),
        f"{prefix}_physique": fighter.physique,
        f"{prefix}_pds": full_pds(fighter.physique, rules) if fighter.pds is None else fighter.pds,
        f"{prefix}_joueur": fighter.player,
        **gear_values(f"{prefix}_armure", fighter.worn_armour(rules), page_rules),
        **gear_values(f"{prefix}_seconde", fighter.other_weapon(rules), page_rules),
        **gear_values(f"{prefix}_bouclier", fighter.held_shield(rules), page_rules),
    }


def _weapon(
    form: Form, prefix: str, default: Character, rules: Rulebook, reach: Reach
) -> tuple[Weapon, int | None, int]:
    usual = default.main_weapon(rules)
    unset = usual if default.setting is None else replace(default, setting=None, rules=rules).main_weapon(rules)
    weapon = cast(Weapon, pick_gear(form, f"{prefix}_arme", _("Arme"), Weapon, unset, rules, reach=reach))
    setting = None
    if weapon.adjustable:
        start = getattr(usual if weapon == unset else weapon, weapon.adjustable)
        setting = pick_setting(form, f"{prefix}_reglage", weapon, start)
    level = default.talents.get(weapon.talent, default.level(usual.talent))
    return weapon, setting, fields.level(form, level, f"{prefix}_niveau", _("Talent {talent}", talent=weapon.talent))


def _armour(form: Form, prefix: str, default: Character, rules: Rulebook) -> Armour | None:
    return pick_gear(form, f"{prefix}_armure", _("Protection"), Armour, default.worn_armour(rules), rules)


def _body(form: Form, prefix: str, default: Character, rules: Rulebook) -> tuple[str, int | None]:
    physique = fields.attribute(form, f"{prefix}_physique", _("Physique"), default.physique)
    capital = full_pds(physique, rules)
    start = capital if default.pds is None else default.pds
    pds = form.whole(f"{prefix}_pds", _("PdS restants"), lowest_living_pds(rules), capital, start, clamp=True)
    return physique, None if pds == capital else pds
