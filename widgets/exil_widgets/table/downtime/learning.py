"""Awards, purchases, teachers and books."""

from typing import Any

from exil_core.campaign import Record
from exil_core.campaign.downtime.infirmary import living, sheet_of
from exil_core.campaign.downtime.learning import award_experience, buy_talent, read_book, take_lesson
from exil_core.rules.character import Character
from exil_core.rules.experience import Experience, among, known_talent, pool_of, quote_level
from exil_core.rules.prices import LEARNING_NAMES, learning_difficulty
from exil_core.rules.ranks import ATTRIBUTES
from exil_core.rules.talent_names import typed_talent
from exil_core.rules.teaching import READING_TALENT, TEACHING_TALENT, require_untried, study_odds, teaching_odds
from exil_core.text import _, fold, number
from exil_widgets.calculators import fields
from exil_widgets.parts.fields import Label
from exil_widgets.parts.views import Stat, chance_stat, stats
from exil_widgets.table.desk import Desk
from exil_widgets.table.downtime.dice import throw
from exil_widgets.table.downtime.rolls import pick_talent
from exil_widgets.table.party_parts import pick_one, players_first, view

LARGEST_AWARD = 999
BOOK, STRANGER = -1, 0


def experience(desk: Desk) -> None:
    people = players_first(living(desk.state))
    record = pick_one(desk, "eleve", _("Personnage"), people)
    with desk.group(_("Fin de scénario")):
        pools = (desk.whole(f"gain-{pool}", label, 0, LARGEST_AWARD, 0) for pool, label in ATTRIBUTES.items())
        gained, players = Experience(*pools), [one.id for one in people if one.character.player]
        with desk.group():
            alone = desk.button("attribuer", _("Attribuer à {name}", name=record.name), primary=True)
            everyone = bool(players) and desk.button("attribuer-tous", _("À chaque personnage de joueur"))
        if (alone or everyone) and desk.act(award_experience, players if everyone else [record.id], gained):
            desk.forget("gain-")
    with desk.group(_("Achats pour {name}", name=record.name)):
        held = record.experience.pools.items()
        desk.add(
            stats(*(Stat(ATTRIBUTES[pool], number(points), "", "good" if points else "muted") for pool, points in held))
        )
        other = typed_talent(desk.peek("nouveau-talent", ""))
        discount = 0
        if desk.rules.story_discounts:
            with desk.unseen():
                discount = _discount(desk)
        talents = [*record.character.talents, *([other] if other and other not in record.character.talents else [])]
        desk.add(
            view("offers", [_offer(desk, record, talent, discount) for talent in talents], ATTRIBUTES, LEARNING_NAMES)
        )
        desk.text("nouveau-talent", _("Apprendre un nouveau Talent"))
        if desk.rules.story_discounts:
            _discount(desk)


def lessons(desk: Desk) -> None:
    people, rules = players_first(living(desk.state)), desk.rules
    pupil = pick_one(desk, "eleve", _("Élève"), people)
    talent = pick_talent(desk, "matiere", next(iter(pupil.character.talents), None))
    require_untried(pupil.experience, talent)
    sources: dict[int, Label] = {BOOK: _("Un livre"), STRANGER: _("Un maître de passage")}
    for one in people:
        if one is not pupil:
            sources[one.id] = _("{name} ({level})", name=one.name, level=one.character.level(talent))
    source = desk.pick("maitre", _("Auprès de"), sources, clamp=True)
    modifier = fields.modifier(desk, "bonus-lecon")
    if source == BOOK:
        difficulty = fields.difficulty(desk, rules, name="livre")
        chance = study_odds(pupil.character, talent, difficulty, modifier=modifier, rules=rules)
        desk.show(stats(_level(pupil.character, READING_TALENT), chance_stat(_("Chances de réussir"), chance, "good")))
        throw(
            desk,
            "lire",
            lambda state, dice: read_book(state, pupil.id, talent, difficulty, modifier=modifier, dice=dice),
        )
        return
    teacher = _stranger(desk, talent) if source == STRANGER else source
    master = sheet_of(desk.state, teacher)
    chance = teaching_odds(master, pupil.character, talent, modifier=modifier, rules=rules)
    desk.show(stats(_level(master, TEACHING_TALENT), chance_stat(_("Chances de réussir"), chance, "good")))
    throw(
        desk, "lecon", lambda state, dice: take_lesson(state, pupil.id, teacher, talent, modifier=modifier, dice=dice)
    )


def _discount(desk: Desk) -> int:
    return desk.whole("reduction", _("Réduction due à l'histoire (%)"), 0, 99, 0)


def _offer(desk: Desk, record: Record, talent: str, discount: int) -> dict[str, Any]:
    """A row of the purchases. The book leaves most Talents' Attribut to the table, so none is presumed."""
    key, known = fold(talent), known_talent(talent, desk.rules)
    pool = desk.hidden(f"reserve-{key}", pool_of(known.attribute) if known else "")
    learning = desk.hidden(f"courbe-{key}", learning_difficulty(known.learning if known else "modéré"))
    quote = None
    if pool in ATTRIBUTES and learning in LEARNING_NAMES:
        terms: dict[str, Any] = {"pool": pool, "learning": learning, "discount": discount}
        quote = quote_level(record.character, record.experience, talent, **terms, rules=desk.rules)
        if desk.press == f"acheter-{key}" and desk.act(buy_talent, record.id, talent, **terms):
            desk.forget(f"reserve-{key}", f"courbe-{key}", "nouveau-talent", "reduction")
    level, taught = record.character.level(talent), among(talent, record.experience.taught)
    return {
        "key": key,
        "talent": talent,
        "level": level,
        "pool": pool,
        "learning": learning,
        "quote": quote,
        "taught": taught,
    }


def _stranger(desk: Desk, talent: str) -> Character:
    level = fields.level(desk, 15, "savoir", _("Son niveau en {talent}", talent=talent))
    talents = {talent: level}
    if not among(TEACHING_TALENT, talents):
        talents[TEACHING_TALENT] = fields.level(desk, 9, "orateur", _("Son niveau en {talent}", talent=TEACHING_TALENT))
    return Character(str(_("Le maître")), talents)


def _level(roller: Character, talent: str) -> Stat:
    return Stat(_("{name} : {talent}", talent=talent, name=roller.name), number(roller.level(talent)))
