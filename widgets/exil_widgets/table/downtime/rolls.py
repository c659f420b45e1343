"""Group checks and Détachement."""

from exil_core.campaign.downtime.infirmary import living
from exil_core.campaign.downtime.rolls import MANNERS, close_scenario, face_the_uncanny, group_check, stay_away
from exil_core.campaign.transfer import known_talents
from exil_core.rules.actions.entrants import side_of
from exil_core.rules.checks import check_odds
from exil_core.rules.detachment import MOST_MONTHS, detachment_odds
from exil_core.rules.talent_names import talent_name, typed_talent
from exil_core.text import _, fold, percent, signed
from exil_widgets.calculators import fields
from exil_widgets.parts.fields import Label
from exil_widgets.parts.views import grid
from exil_widgets.table.desk import Desk
from exil_widgets.table.downtime.dice import throw
from exil_widgets.table.party_parts import pick_several

OTHER = "*"


def pick_talent(desk: Desk, name: str, default: str | None = None) -> str:
    """One that the campaign knows, or any other."""
    options: dict[str, Label] = {talent: talent_name(talent) for talent in sorted(known_talents(desk.state), key=fold)}
    talent = desk.pick(name, _("Talent"), options | {OTHER: _("Un autre…")}, default, clamp=True)
    return typed_talent(desk.text(f"{name}-autre", _("Son nom"), str(_("Autre Talent")))) if talent == OTHER else talent


def group_roll(desk: Desk) -> None:
    rules = desk.rules
    talent, difficulty, modifier = pick_talent(desk, "talent"), fields.difficulty(desk, rules), fields.modifier(desk)
    physical = desk.flag("physique", _("L'armure encombre"))
    manner = desk.pick("maniere", _("Manière"), MANNERS, chips=True)
    chosen = pick_several(desk, "jet", _("Qui lance ?"), living(desk.state))
    rows = []
    for record in chosen:
        side = side_of(record.character, talent, difficulty, modifier=modifier, physical=physical, rules=rules)
        chance = check_odds(side.level, difficulty, modifier=side.modifier, rules=rules)
        rows.append((record.name, side.level, signed(side.modifier), side.target(rules), percent(chance)))
    if rows:
        desk.show(grid([_("Nom"), _("Niveau"), _("Modif."), _("Seuil"), _("Réussite")], rows))
    who = [record.id for record in chosen]
    throw(
        desk,
        "groupe",
        lambda state, dice: group_check(
            state, who, talent, difficulty, manner=manner, modifier=modifier, physical=physical, dice=dice
        ),
    )


def detachment(desk: Desk) -> None:
    occasions = {"etrange": _("Face à l'étrange"), "fin": _("Fin de scénario"), "absence": _("Séjour loin d'Exil")}
    if not desk.rules.closing_detachment_roll:
        del occasions["fin"]
    occasion = desk.pick("occasion", _("Occasion"), occasions, chips=True, clamp=True)
    chosen = pick_several(desk, "temoin", _("Qui est concerné ?"), living(desk.state))
    scores = [(record.name, record.character.detachment) for record in chosen]
    if scores and occasion == "etrange":
        rows = [(name, score, percent(detachment_odds(score, rules=desk.rules).shaken)) for name, score in scores]
        desk.show(grid([_("Nom"), _("Détachement"), _("Risque de trouble")], rows))
    elif scores:
        desk.show(grid([_("Nom"), _("Détachement")], scores))
    who = [record.id for record in chosen]
    if occasion == "absence":
        months = desk.whole("mois", _("Mois d'absence"), 1, MOST_MONTHS, 6)
        if desk.button("absence", _("Appliquer"), primary=True):
            desk.act(stay_away, who, months)
    else:
        action = face_the_uncanny if occasion == "etrange" else close_scenario
        throw(desk, occasion, lambda state, dice: action(state, who, dice=dice))
