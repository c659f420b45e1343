"""The price of a level, an evening's spending, teachers and books."""

from collections.abc import Callable
from typing import Any, NamedTuple

from exil_core.engine.dice import Dice, Given
from exil_core.engine.trace import Step
from exil_core.rules.character import Character
from exil_core.rules.experience import Experience, buy_level, known_talent, pool_of, quote_level
from exil_core.rules.prices import LEARNING_NAMES, climb_cost, experience_cost, learning_difficulty, level_price
from exil_core.rules.ranks import ATTRIBUTES, HIGHEST_LEVEL
from exil_core.rules.rulebook import Rulebook
from exil_core.rules.talent_names import talent_name, typed_talent
from exil_core.rules.teaching import (
    READING_TALENT,
    TEACHING_TALENT,
    Lesson,
    study,
    study_odds,
    teach,
    teaching_obstacle,
    teaching_odds,
)
from exil_core.text import Text, _, fold, number, plural
from exil_widgets.calculators import fields
from exil_widgets.calculators.actions.checks import check_face
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, chance_stat, faces, grid, note, ruling_note, stats, trace, verdict, warning

FIRST_WISHES = ("Acrobate", "Bagarreur", "Escrimeur", "Filou", "Orateur", "Savant")
MOST_SAVED = 999
MOST_LEVELS_AT_ONCE = 5


class _Wish(NamedTuple):
    talent: str
    level: int
    levels: int
    pool: str
    learning: str


@calculator("prix", _("Prix d'un niveau"))
def level_pricer(form: Form) -> None:
    rules = fields.house_rules(form, "story_discounts")
    level, rank, learning = _standing(form, 6)
    taught = form.flag("lecon", _("Leçon ou lecture réussie"))
    discount = form.whole("reduction", _("Réduction (%)"), 0, 99, 0) if rules.story_discounts else 0
    price = level_price(level, attribute=rank, learning=learning, taught=taught, discount=discount, rules=rules)
    sentence = plural(
        "Le niveau {next} coûte {count} point.", "Le niveau {next} coûte {count} points.", price.cost, next=level + 1
    )
    form.show(verdict(sentence), trace(price.steps, rules))
    with form.group(_("Voir plus loin")):
        goal = form.slider("objectif", _("Niveau visé"), level + 1, HIGHEST_LEVEL, 13, clamp=True)
        total = climb_cost(level, goal, attribute=rank, learning=learning, rules=rules)
        figures = [Stat(_("De {level} à {goal}", level=level, goal=goal), _points(total), _("au plein tarif"))]
        if rules.one_level_per_scenario:
            figures.append(Stat(_("Scénarios"), number(goal - level), _("au moins"), "cool"))
        form.show(stats(*figures))


@calculator("depenses", _("Dépenser son expérience"))
def spending(form: Form) -> None:
    rules = fields.house_rules(form, "one_level_per_scenario")
    with form.group(_("Réserves d'expérience")):
        saved = Experience(
            *(form.whole(_field("xp", pool), name, 0, MOST_SAVED, 10) for pool, name in ATTRIBUTES.items())
        )
    with form.group(_("Attributs du personnage"), folded=True):
        ranks: dict[str, Any] = {
            pool: fields.attribute(form, _field("rang", pool), name) for pool, name in ATTRIBUTES.items()
        }
    count = form.whole("talents", _("Talents à faire progresser"), 1, len(FIRST_WISHES), 2)
    wishes = [_wish(form, n, rules) for n in range(1, count + 1)]
    # A Talent listed twice starts from its first line, and the second only asks for more levels.
    levels = {fold(wish.talent): (wish.talent, wish.level) for wish in reversed(wishes)}
    sheet = Character(str(_("Personnage")), dict(levels.values()), **ranks)
    left, steps, refusals = _spend(sheet, saved, wishes, rules)
    rows = [(ATTRIBUTES[pool], had, had - left.pools[pool], left.pools[pool]) for pool, had in saved.pools.items()]
    form.show(*([trace(steps, rules)] if steps else []), *map(warning, refusals))
    form.show(grid((_("Réserve"), _("Avant"), _("Dépensé"), _("Reste")), rows))


@calculator("professeur", _("Apprendre d'un professeur"))
def teacher_lesson(form: Form) -> None:
    rules = fields.house_rules(form, "teacher_level", "equal_succeeds")
    with form.group(_("L'élève"), half=True):
        talent = typed_talent(form.text("talent", _("Talent étudié"), talent_name("Escrimeur")))
        level, rank, learning = _standing(form, 4)
        pupil = Character(str(_("L'élève")), {talent: level}, mental=fields.attribute(form, "mental", _("Mental")))
    with form.group(_("Le professeur"), half=True):
        name = form.text("nom", _("Nom"), "Goran")
        levels = {talent: fields.level(form, 15, "maitrise", talent)}
        if fold(talent) != fold(TEACHING_TALENT):
            levels[TEACHING_TALENT] = fields.level(form, 9, "orateur", _("Orateur"))
        modifier = fields.modifier(form)
    teacher = Character(name, levels)
    if obstacle := teaching_obstacle(teacher, pupil, talent, rules):
        form.show(verdict(obstacle, "bad"), ruling_note("C78", rules))
        return
    _lesson(form, lambda dice: teach(teacher, pupil, talent, modifier=modifier, dice=dice, rules=rules), rules)
    chance = teaching_odds(teacher, pupil, talent, modifier=modifier, rules=rules)
    _stakes(form, chance_stat(_("Chances que la leçon porte"), chance, "good"), level, rank, learning, rules)


@calculator("livre", _("Apprendre dans un livre"))
def book_lesson(form: Form) -> None:
    rules = fields.house_rules(form, "equal_succeeds")
    with form.group(_("Le Talent étudié"), half=True):
        talent = typed_talent(form.text("talent", _("Nom"), talent_name("Escrimeur")))
        level, rank, learning = _standing(form, 5)
    with form.group(_("La lecture"), half=True):
        name = form.text("nom", _("Lecteur"), "Stanovre")
        same = fold(talent) == fold(READING_TALENT)
        reader = Character(name, {READING_TALENT: level if same else fields.level(form, 7, "lettre", _("Lettré"))})
        difficulty, modifier = fields.difficulty(form, rules), fields.modifier(form)
    _lesson(form, lambda dice: study(reader, talent, difficulty, modifier=modifier, dice=dice, rules=rules), rules)
    chance = study_odds(reader, talent, difficulty, modifier=modifier, rules=rules)
    _stakes(form, chance_stat(_("Chances que la lecture porte"), chance, "good"), level, rank, learning, rules)


def _standing(form: Form, level: int) -> tuple[int, str, str]:
    return (
        form.slider("niveau", _("Niveau actuel"), 0, HIGHEST_LEVEL - 1, level),
        fields.attribute(form, "attribut", _("Attribut du Talent")),
        form.pick("apprentissage", _("Apprentissage"), LEARNING_NAMES, "modéré"),
    )


def _points(count: int) -> Text:
    return plural("{count} point", "{count} points", count)


def _field(prefix: str, pool: str) -> str:
    return f"{prefix}-{fold(ATTRIBUTES[pool].template)}"


def _wish(form: Form, n: int, rules: Rulebook) -> _Wish:
    with form.group(_("Talent {n}", n=n)):
        talent = typed_talent(form.text(f"talent{n}", _("Nom"), talent_name(FIRST_WISHES[n - 1])))
        level = form.whole(f"niveau{n}", _("Niveau actuel"), 0, HIGHEST_LEVEL, 6)
        levels = form.whole(f"achat{n}", _("Niveaux à acheter"), 0, MOST_LEVELS_AT_ONCE, 1)
        known = known_talent(talent, rules)
        pool = form.pick(f"reserve{n}", _("Attribut"), ATTRIBUTES, pool_of(known.attribute) if known else None)
        usual = learning_difficulty(known.learning) if known else "modéré"
        learning = form.pick(f"apprentissage{n}", _("Apprentissage"), LEARNING_NAMES, usual)
        if not known:
            form.show(note(_("Les règles ne donnent ni son Attribut ni son apprentissage : à vous de les choisir.")))
    return _Wish(talent, level, levels, pool, learning)


def _spend(
    sheet: Character, left: Experience, wishes: list[_Wish], rules: Rulebook
) -> tuple[Experience, list[Step], list[Text]]:
    """Buy in order whatever can be bought, and say why the rest cannot."""
    steps: list[Step] = []
    refusals = []
    for talent, __, levels, pool, learning in wishes:
        for __ in range(levels):
            if obstacle := quote_level(sheet, left, talent, pool=pool, learning=learning, rules=rules).obstacle:
                refusals.append(obstacle)
                break
            bought = buy_level(sheet, left, talent, pool=pool, learning=learning, rules=rules)
            sheet, left = bought.character, bought.experience
            steps += bought.steps
    return left, steps, refusals


def _lesson(form: Form, rule: Callable[[Dice], Lesson], rules: Rulebook) -> None:
    lesson = form.play("de", rule, default=[5])
    if lesson:
        made, missed = verdict(_("L'étude porte ses fruits."), "good"), verdict(_("L'étude ne donne rien."), "bad")
        form.show(made if lesson.success else missed, trace(lesson.steps, rules))
    form.show(faces(lambda face: check_face(rule(Given([face])).check), rolled=lesson.check.die if lesson else None))


def _stakes(form: Form, chance: Stat, level: int, rank: str, learning: str, rules: Rulebook) -> None:
    usual, eased = (
        experience_cost(level, attribute=rank, learning=learning, taught=taught, rules=rules)
        for taught in (False, True)
    )
    form.show(
        stats(chance, Stat(_("Prix habituel"), _points(usual)), Stat(_("Prix allégé"), _points(eased), tone="cool"))
    )
