"""Teachers and books: a roll that makes a Talent's next level cheaper."""

from dataclasses import dataclass, replace
from fractions import Fraction

from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import ExilError
from exil_core.engine.odds import odds
from exil_core.engine.tables import Figure
from exil_core.engine.trace import Steps
from exil_core.rules.attempts import attempt
from exil_core.rules.character import Character, checked_name
from exil_core.rules.checks import Check, ModifierRow
from exil_core.rules.experience import Experience, among
from exil_core.rules.folder import DATA
from exil_core.rules.prices import step
from exil_core.rules.ranks import HIGHEST_LEVEL, RANK_NAMES, RANKS
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.rules.talent_names import talent_name
from exil_core.text import Text, _

TEACHING_TALENT = talent_name("Orateur")
READING_TALENT = talent_name("Lettré")

TEACHING = DATA.table("teaching", Figure, required=("gap",))
PUPILS = DATA.table("teaching_difficulties", ModifierRow, required=RANKS)


@dataclass(frozen=True)
class Lesson:
    talent: str
    check: Check
    steps: Steps

    @property
    def success(self) -> bool:
        return self.check.success


def teaching_obstacle(teacher: Character, pupil: Character, talent: str, rules: Rulebook = STANDARD) -> Text | None:
    """Why this teacher cannot teach this pupil, if so."""
    level, gap = teacher.level(checked_name(talent, _("Nom de Talent"))), rules.figure(TEACHING, "gap")
    values = {"teacher": teacher.name, "level": level, "talent": talent}
    if level < rules.teacher_level:
        return _(
            "{teacher} a {level} en {talent} : il faut au moins {least} pour enseigner.",
            least=rules.teacher_level,
            **values,
        )
    if level - pupil.level(talent) < gap:
        return _(
            "{teacher} a {level} en {talent} et son élève {other} : il faut un écart de {gap} au moins.",
            other=pupil.level(talent),
            gap=gap,
            **values,
        )
    return None


def teach(
    teacher: Character,
    pupil: Character,
    talent: str,
    *,
    modifier: int = 0,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Lesson:
    """The teacher rolls Orateur, at a difficulty set by the pupil's Mental."""
    if obstacle := teaching_obstacle(teacher, pupil, talent, rules):
        raise ExilError(obstacle)
    difficulty = rules[PUPILS][pupil.mental].modifier
    rolled = attempt(teacher, TEACHING_TALENT, difficulty, modifier=modifier, dice=dice, rules=rules)
    qualified = _(
        "{teacher} a {level} en {talent} et son élève {other} : la leçon peut avoir lieu.",
        teacher=teacher.name,
        level=teacher.level(talent),
        talent=talent,
        other=pupil.level(talent),
    )
    pupils = _(
        "L'élève a un Mental {rank} : le jet d'Orateur se fait à {difficulty:+}.",
        rank=RANK_NAMES[pupil.mental],
        difficulty=difficulty,
    )
    return _lesson(talent, rolled, (step(qualified, ruling="C78"), step(pupils)))


def study(
    reader: Character,
    talent: str,
    difficulty: int | str = 0,
    *,
    modifier: int = 0,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Lesson:
    """The reader rolls Lettré, at the difficulty of the book."""
    if reader.level(checked_name(talent, _("Nom de Talent"))) == HIGHEST_LEVEL:
        raise ExilError(_("{talent} est déjà au niveau {most}.", talent=talent, most=HIGHEST_LEVEL))
    rolled = attempt(reader, READING_TALENT, difficulty, modifier=modifier, dice=dice, rules=rules)
    return _lesson(talent.strip(), rolled, ())


def teaching_odds(
    teacher: Character, pupil: Character, talent: str, *, modifier: int = 0, rules: Rulebook = STANDARD
) -> Fraction:
    """0 for a teacher who does not qualify."""
    if teaching_obstacle(teacher, pupil, talent, rules):
        return Fraction(0)
    return odds(lambda dice: teach(teacher, pupil, talent, modifier=modifier, dice=dice, rules=rules).success).chance()


def study_odds(
    reader: Character, talent: str, difficulty: int | str = 0, *, modifier: int = 0, rules: Rulebook = STANDARD
) -> Fraction:
    return odds(
        lambda dice: study(reader, talent, difficulty, modifier=modifier, dice=dice, rules=rules).success
    ).chance()


def require_untried(experience: Experience, talent: str) -> None:
    if among(checked_name(talent, _("Nom de Talent")), experience.taught):
        raise ExilError(_("Une leçon allège déjà le prochain niveau en {talent}.", talent=talent))
    if among(talent, experience.studied):
        raise ExilError(_("{talent} a déjà eu sa leçon ou sa lecture pour ce scénario.", talent=talent))


def after_lesson(experience: Experience, lesson: Lesson) -> Experience:
    """Note the scenario's one try and, if it worked, the cheaper table for the next level."""
    require_untried(experience, lesson.talent)
    taught = (*experience.taught, lesson.talent) if lesson.success else experience.taught
    return replace(experience, studied=(*experience.studied, lesson.talent), taught=taught)


def _lesson(talent: str, rolled: Check, before: Steps) -> Lesson:
    if rolled.success:
        text = _(
            "Le prochain niveau en {talent} se paiera sur la table du cran inférieur, s'il y en a une.", talent=talent
        )
    else:
        text = _("Rien n'en ressort : le prochain niveau en {talent} garde son prix.", talent=talent)
    return Lesson(talent, rolled, (*before, *rolled.steps, step(text, ruling="C79")))
