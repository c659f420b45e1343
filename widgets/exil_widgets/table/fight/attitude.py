"""Sharing a PC between Poff and Pdef."""

from dataclasses import replace
from functools import partial

from exil_core.campaign import fights
from exil_core.campaign.documents import RECORDS
from exil_core.rules.combat import fight as fighting
from exil_core.rules.combat.fight import Combatant
from exil_core.text import _, plural
from exil_widgets.parts.views import note, trace
from exil_widgets.table.desk import Offer
from exil_widgets.table.fight.bout import Bout


def attitude(bout: Bout, who: Combatant) -> None:
    desk, fight = bout.desk, bout.fight
    bout.title(_("Attitude de {name}", name=who.name), _("PC {pc}", pc=who.pc))
    alike = _alike(bout, who)
    together = len(alike) > 1 and desk.flag(
        f"ensemble{who.id}", _("Pour les {count} combattants identiques", count=len(alike)), not fight.round
    )
    splits(bout, who, alike if together else [who.id])
    if fight.begun:
        desk.add(note(_("Le tour est entamé : d'ordinaire, on attend le suivant pour changer d'attitude.")))
    _edges(bout, who)
    offers = [advice_button(bout, who)]
    if bout.rules.fixed_minion_splits:
        lock = bout.playing(fighting.lock_split, who.id, not who.locked)
        offers.append(Offer("fixer", _("Fixée pour le combat"), lock, on=who.locked))
    award = bout.playing(fighting.award_initiative, who.id, not who.awarded)
    desk.offer([*offers, Offer("initiative", _("Agit en premier"), award, on=who.awarded)])
    desk.add(trace(fighting.round_potential(who, fight.round, bout.rules).steps, bout.rules))


def ask_again(bout: Bout, changed: list[Combatant]) -> None:
    """A round begins, and some PCs are not what they were."""
    who = changed[0]
    bout.title(who.name, _("Son PC est maintenant de {pc} : quelle attitude ?", pc=who.pc), closable=False)
    splits(bout, who, [who.id])
    worths = {each.id: fighting.round_potential(each, bout.fight.round, bout.rules) for each in changed}
    kept = {each.id: worths[each.id].fitted(each.poff).poff for each in changed}
    label = plural("Garder cette attitude", "Garder les {count} attitudes proposées", len(changed))
    keep = partial(bout.desk.act, fights.declare_splits, bout.scene, kept)
    bout.desk.offer([Offer("garder", label, keep, shortcut="enter", primary=True), advice_button(bout, who)])
    bout.desk.add(trace(worths[who.id].steps, bout.rules))


def splits(bout: Bout, who: Combatant, group: list[str]) -> None:
    offers = (
        Offer(
            f"poff:{poff}",
            str(poff),
            bout.closing(partial(bout.desk.act, fights.declare_splits, bout.scene, dict.fromkeys(group, poff))),
            str(pdef),
            str(poff) if 0 < poff <= 12 else "",
            on=(poff, pdef) == (who.poff, who.pdef),
            hint=_("Poff {poff}, Pdef {pdef}", poff=poff, pdef=pdef),
        )
        for poff, pdef in fighting.round_potential(who, bout.fight.round, bout.rules).splits
    )
    bout.desk.offer(offers, _("Poff, et dessous le Pdef qui reste"), "pad desk-splits")


def advice_button(bout: Bout, who: Combatant) -> Offer:
    return Offer("conseil", _("Conseil"), bout.showing(f"conseil:{who.id}"), shortcut="c")


def _alike(bout: Bout, who: Combatant) -> list[str]:
    """The copies of one ready foe, while they have the same PC."""
    sheet = fighting.fighter(who)
    return [
        each.id
        for each in bout.fight.combatants
        if (each.side, each.pc, each.standing) == (who.side, who.pc, True)
        and bout.desk.state.get(RECORDS, int(each.id)).scene is not None
        and replace(fighting.fighter(each), name=sheet.name, pds=sheet.pds) == sheet
        and each.name.rstrip("0123456789 ") == who.name.rstrip("0123456789 ")
    ]


def _edges(bout: Bout, who: Combatant) -> None:
    round_ = bout.fight.round
    for foe in bout.fight.combatants:
        if points := fighting.extra_points(who, foe, round_):
            offers = (
                Offer(
                    f"avantage:{foe.id}:{poff}",
                    str(poff),
                    bout.playing(fighting.declare_edge, who.id, foe.id, poff, late=True),
                    str(points - poff),
                    on=poff == fighting.edge(who, foe, round_).poff,
                )
                for poff in range(points + 1)
            )
            bout.desk.offer(offers, _("Points de plus face à {name}", name=foe.name), "pad desk-splits")
