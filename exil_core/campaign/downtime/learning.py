"""Experience: awards, purchases, teachers and books."""

from collections.abc import Iterable
from dataclasses import replace

from exil_core.campaign.documents import RECORDS, Line
from exil_core.campaign.downtime.infirmary import sheet_of
from exil_core.campaign.downtime.rolls import replay
from exil_core.campaign.house import define
from exil_core.campaign.party import records_of
from exil_core.campaign.state import State
from exil_core.campaign.transfer import check_exportable
from exil_core.engine.dice import DiceLike
from exil_core.engine.trace import Step
from exil_core.rules.character import Character
from exil_core.rules.experience import Experience, Talent, award, buy_level, known_talent, pool_of
from exil_core.rules.prices import learning_difficulty
from exil_core.rules.ranks import ATTRIBUTES
from exil_core.rules.teaching import READING_TALENT, TEACHING_TALENT, Lesson, after_lesson, study, teach
from exil_core.text import Text, _, few, plural


def award_experience(state: State, who: Iterable[int], gained: Experience) -> Line:
    """Ends the scenario for these characters: each Talent may be raised again."""
    records = [replace(record, experience=award(record.experience, gained)) for record in records_of(state, who)]
    for record in records:
        state.save(record)
    totals = (_("{name} dispose de : {pools}.", name=one.name, pools=pools_text(one.experience)) for one in records)
    text = _("Expérience pour {names} : {pools}.", names=few([one.name for one in records]), pools=pools_text(gained))
    return Line(text, tuple(Step(total, "experience") for total in totals))


def buy_talent(
    state: State, who: int, talent: str, *, pool: str | None = None, learning: str | None = None, discount: int = 0
) -> Line:
    """One level. An Attribut and a learning difficulty given here become the table's for this Talent."""
    record, known = state.get(RECORDS, who), known_talent(talent, state.rules)
    bought = buy_level(
        record.character, record.experience, talent, pool=pool, learning=learning, discount=discount, rules=state.rules
    )
    state.save(replace(record, character=bought.character, experience=bought.experience))
    usual = (pool_of(known.attribute), learning_difficulty(known.learning)) if known else ("", "")
    chosen = pool_of(pool or usual[0]), learning_difficulty(learning or usual[1])
    if chosen != usual:
        define(state, Talent(name=talent.strip(), attribute=ATTRIBUTES[chosen[0]].template, learning=chosen[1]))
    check_exportable(state)
    text = plural(
        "{name} passe à {level} en {talent}, pour {count} point.",
        "{name} passe à {level} en {talent}, pour {count} points.",
        bought.cost,
        name=record.name,
        level=bought.character.level(talent),
        talent=talent,
    )
    return Line(text, bought.steps)


def take_lesson(
    state: State, who: int, teacher: int | Character, talent: str, *, modifier: int = 0, dice: DiceLike = None
) -> Line:
    master, pupil = sheet_of(state, teacher), sheet_of(state, who)
    lesson = teach(master, pupil, talent, modifier=modifier, dice=dice, rules=state.rules)
    return _learnt(state, who, lesson, master.level(TEACHING_TALENT))


def read_book(
    state: State, who: int, talent: str, difficulty: int | str = 0, *, modifier: int = 0, dice: DiceLike = None
) -> Line:
    reader = sheet_of(state, who)
    lesson = study(reader, talent, difficulty, modifier=modifier, dice=dice, rules=state.rules)
    return _learnt(state, who, lesson, reader.level(READING_TALENT))


def pools_text(experience: Experience) -> Text:
    held = [f"{ATTRIBUTES[pool]} {points}" for pool, points in experience.pools.items() if points]
    return few(held) if held else _("aucun point")


def _learnt(state: State, who: int, lesson: Lesson, level: int) -> Line:
    record = state.get(RECORDS, who)
    state.save(replace(record, experience=after_lesson(record.experience, lesson)))
    values = {"name": record.name, "talent": lesson.talent}
    if lesson.success:
        text = _("{name} étudie avec profit : {talent}.", **values)
    else:
        text = _("{name} étudie en vain : {talent}.", **values)
    return Line(text, lesson.steps, (replay(level, lesson.check),))
