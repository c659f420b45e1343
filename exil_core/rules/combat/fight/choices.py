"""Where a fight gets a person's decisions, as it gets its dice."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from exil_core.engine.errors import ExilError, one_of
from exil_core.engine.trace import Steps
from exil_core.text import Text, _


class Option(NamedTuple):
    """`damage` is what a pass would do, unless it `kills` outright."""

    key: str
    label: str
    detail: str = ""
    damage: int | None = None
    kills: bool = False


class Question(NamedTuple):
    """`steps` tell what the action has done so far."""

    kind: Literal["pass", "ally", "weapon", "victim"]
    prompt: Text
    options: tuple[Option, ...]
    steps: Steps


class ChoiceNeededError(ExilError):
    """The action asked for one more decision than it was given. A page shows the options, then plays it again."""

    def __init__(self, question: Question) -> None:
        super().__init__(_("Il manque un choix. {prompt}", prompt=question.prompt))
        self.question = question


Chooser = Callable[[Question], str]
ChoicesLike = Chooser | Iterable[str]


def as_chooser(choices: ChoicesLike) -> Chooser:
    """`choices` is the keys of the options taken, in order, or a function that picks one."""
    if isinstance(choices, str) or not (callable(choices) or isinstance(choices, Iterable)):
        raise ExilError(_('Choix : donnez la liste des réponses, par exemple ["mighty_blow"].'))
    given = iter(() if callable(choices) else choices)

    def choose(question: Question) -> str:
        answer = choices(question) if callable(choices) else next(given, None)
        if answer is None:
            raise ChoiceNeededError(question)
        return one_of(answer, _("Choix"), [option.key for option in question.options])

    return choose
