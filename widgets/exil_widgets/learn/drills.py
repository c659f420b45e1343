"""Exercises without end, for any game."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TypeVar

from exil_core.engine.exercises import Answer, Exercise, Question, Topic
from exil_core.engine.house_rules import HouseRules
from exil_core.engine.progress import Progress
from exil_core.text import Text, _, plural
from exil_widgets.caching import cache_by_language
from exil_widgets.learn.memory import just_arrived, recall, remember
from exil_widgets.learn.questions import ANSWER, TYPED, answer_to, ask, correct
from exil_widgets.links import page_url
from exil_widgets.parts.calculator import Calculator
from exil_widgets.parts.charts import Bar, bars
from exil_widgets.parts.fields import parse_whole
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import link, note, trace

R = TypeVar("R", bound=HouseRules)

EVERYTHING = "tout"
LARGEST_SEED = 999_999


def drill(key: str, title: Text, topics: Mapping[str, Topic[R]], rules: Callable[[], R], *, game: str) -> Calculator:
    """All the drills of one `game` share a reader's progress."""
    return Calculator(key, title, lambda form: _practise(form, topics, rules(), game))


def _practise(form: Form, topics: Mapping[str, Topic[R]], rules: R, game: str) -> None:
    progress = Progress.loads(recall(form, f"exercices.{game}"))
    offered = {one.key: one for one in _exercises(form, topics, rules)}
    key = form.hidden("exercice", next(iter(offered)))
    seed = parse_whole(form.hidden("tirage", "1"), _("Tirage"), 1, LARGEST_SEED)
    answered = form.hidden(ANSWER)
    seen_before = just_arrived(form) and progress[key].asked and "tirage" not in form.values
    if key not in offered or seen_before or (answered and form.pressed("suivante")):
        key, seed = progress.next(list(offered), key, Random()), Random().randint(1, LARGEST_SEED)
        _keep(form, key, seed)
    elif answered and form.pressed("encore"):
        seed = Random().randint(1, LARGEST_SEED)
        _keep(form, key, seed)
    exercise, question = offered[key], _question(offered[key], seed, rules)
    ask(form, question.situation, question.asked, exercise.title)
    given = answer_to(form, question, seed)
    if given is not None:
        if not answered:
            _keep(form, key, seed, given)
            remember(form, progress.after(key, question.mark(given).right).dumps())
        correct(form, question, given)
        with form.group():
            form.button("suivante", _("Question suivante"), primary=True)
            if len(offered) > 1:
                form.button("encore", _("Autres chiffres"))
        form.show(trace(question.steps, rules), link(_("Relire la règle"), page_url(exercise.rule)))
    _score(form, progress, list(offered.values()))


def _exercises(form: Form, topics: Mapping[str, Topic[R]], rules: R) -> list[Exercise[R]]:
    played = {name: [one for one in topic.exercises if one.applies(rules)] for name, topic in topics.items()}
    titles = {name: topics[name].title for name, exercises in played.items() if exercises}
    chosen = form.pick("sujet", _("Sujet"), {EVERYTHING: _("Un peu de tout"), **titles}) if len(topics) > 1 else ""
    return played.get(chosen) or [one for exercises in played.values() for one in exercises]


@cache_by_language(32)
def _question(exercise: Exercise[R], seed: int, rules: R) -> Question:
    return exercise.question(seed, rules)


def _keep(form: Form, key: str, seed: int, given: Answer = "") -> None:
    for name, value in {"exercice": key, "tirage": seed, ANSWER: given, TYPED: ""}.items():
        form.store(name, value)


def _score(form: Form, progress: Progress, exercises: Sequence[Exercise[R]]) -> None:
    tried = [(one.title, progress[one.key]) for one in exercises if progress[one.key].asked]
    if not tried:
        return
    right, asked = sum(record.right for __, record in tried), sum(record.asked for __, record in tried)
    title = plural("{count} bonne réponse sur {asked}", "{count} bonnes réponses sur {asked}", right, asked=asked)
    rows = [
        Bar(name, record.right / record.asked, _("à revoir"), "bad")
        if record.missed
        else Bar(name, record.right / record.asked, _("acquis") if record.mastered else _("en cours"), "good")
        for name, record in tried
    ]
    with form.group(title, folded=True):
        form.show(
            bars(_("Votre part de bonnes réponses"), rows, 1),
            note(_("Ce que vous manquez revient plus tôt. Votre progression reste dans ce navigateur.")),
        )
