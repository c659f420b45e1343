"""Opening fights, choosing among them, and filling them."""

from functools import partial

from exil_core.campaign import line_up
from exil_core.campaign.documents import SCENES, Record
from exil_core.campaign.line_up import PARTY, SIDE_NAMES
from exil_core.campaign.sample import add_sample
from exil_core.rules.character import Character
from exil_core.rules.combat.figures import MOST_COMBATANTS
from exil_core.rules.combat.splits import potential
from exil_core.rules.equipment import Armour, Weapon, catalogue
from exil_core.rules.health import health
from exil_core.rules.ranks import HIGHEST_LEVEL, RANK_NAMES
from exil_core.text import _, fold
from exil_widgets.links import page_url
from exil_widgets.parts.views import link, note
from exil_widgets.table.desk import Desk, Offer
from exil_widgets.table.fight.bout import VIEW, Bout, view

SCENE = "combat"
COUNTS = (1, 2, 3, 4, 5, 10)
MOST_LISTED = 8


def welcome(desk: Desk) -> None:
    desk.add(view("card_title", _("Aucun combat en cours"), "", False))
    offers = [_opening(desk)]
    if desk.state.characters or desk.state.shelf:
        desk.add(
            note(_("Les personnages des joueurs y entrent d'eux-mêmes ; vous ajouterez ensuite leurs adversaires."))
        )
    else:
        desk.add(note(_("La campagne est encore vide. Créez vos personnages, ou faites un essai avec les nôtres.")))
        offers.append(Offer("exemple", _("Charger le groupe d'exemple"), partial(desk.act, add_sample)))
    desk.offer(offers)
    desk.add(link(_("Créer ou importer des personnages"), page_url("table/personnages")))


def manage(bout: Bout) -> None:
    desk, scenes = bout.desk, bout.desk.state.all(SCENES)
    bout.title(_("Combats ouverts"), _("En préparer un n'en termine aucun autre."))
    offers = (
        Offer(
            f"ouvrir:{scene.id}",
            scene.name,
            partial(_go_to, desk, scene.id),
            _("Tour {round}", round=scene.fight.round) if scene.fight.round else _("En préparation"),
            on=scene.id == bout.scene,
        )
        for scene in scenes
    )
    desk.offer(offers, style="grid")
    desk.offer([_opening(desk)])
    name = desk.text(f"titre{bout.scene}", _("Nom de ce combat"), desk.state.get(SCENES, bout.scene).name)
    if desk.button("renommer", _("Renommer")) and desk.act(line_up.rename_fight, bout.scene, name):
        desk.forget("titre")


def recruit(bout: Bout) -> None:
    desk, fight = bout.desk, bout.fight
    if fight.round:
        bout.title(_("Renforts"))
    else:
        hint = _("Ajoutez les adversaires, puis réglez les attitudes dans la liste.")
        bout.title(_("Préparation"), hint, closable=False)
    side = desk.pick("camp", _("Camp des nouveaux venus"), SIDE_NAMES)
    hidden = desk.flag("caches", _("Hors de vue"))
    shelf, absent = desk.state.shelf, [one for one in desk.state.characters if str(one.id) not in bout.everyone]
    if max(len(shelf), len(absent)) > MOST_LISTED:
        sought = fold(desk.text("chercher", _("Chercher un nom")))
        shelf, absent = ([one for one in found if sought in fold(one.name)][:MOST_LISTED] for found in (shelf, absent))
    for foe in shelf:
        adding = partial(desk.act, line_up.muster, bout.scene, foe.id, side=side, hidden=hidden)
        counts = (Offer(f"ajouter:{foe.id}:{n}", f"×{n}", partial(adding, count=n)) for n in COUNTS)
        desk.offer(counts, _described(bout, foe.character), "row desk-shelf")

    def bring(one: Record) -> None:
        desk.act(line_up.bring, bout.scene, [one.id], PARTY if one.character.player else side, hidden=hidden)

    desk.offer(
        (Offer(f"inviter:{one.id}", one.name, partial(bring, one)) for one in absent),
        _("Personnages de la campagne"),
    )
    with desk.group(_("Improviser un adversaire"), folded=bool(shelf)):
        _improvise(bout, side, hidden)
    if not fight.round:
        start = bout.closing(bout.starting())
        desk.offer([Offer("commencer", _("Commencer le combat"), start, shortcut="enter", primary=True)])


def _opening(desk: Desk) -> Offer:
    def run() -> None:
        if desk.act(line_up.open_fight):
            _go_to(desk, desk.campaign.state.all(SCENES)[-1].id)

    return Offer("nouveau", _("Nouveau combat"), run, shortcut="enter", primary=True)


def _go_to(desk: Desk, scene: int) -> None:
    desk.store(SCENE, scene)
    desk.store(VIEW, "")


def _described(bout: Bout, foe: Character) -> str:
    pc, pds = potential(foe, rules=bout.rules).pc, health(foe, bout.rules).pds
    return str(_("{name} · PC {pc} · {pds} PdS", name=foe.name, pc=pc, pds=pds))


def _improvise(bout: Bout, side: str, hidden: bool) -> None:
    desk, rules = bout.desk, bout.rules
    weapons = {row.name: row for row in catalogue(Weapon, rules)}
    name = desk.text("nom", _("Nom"), str(_("Sbire")))
    weapon = desk.pick("arme", _("Arme"), {name: name for name in weapons}, clamp=True)
    armour = desk.pick("armure", _("Protection"), {row.name: row.name for row in catalogue(Armour, rules)}, clamp=True)
    physique = desk.pick("physique", _("Physique"), RANK_NAMES, "Moy")
    talent = weapons[weapon].talent
    level = desk.whole("niveau", talent, 0, HIGHEST_LEVEL, 8)
    count = desk.whole("nombre", _("Nombre"), 1, MOST_COMBATANTS, 1)
    if desk.button("improviser", _("Ajouter")):
        foe = Character(name, {talent: level}, physique=physique, weapon=weapon, armour=armour, rules=rules)
        desk.act(line_up.muster, bout.scene, foe, count, side, hidden=hidden)
