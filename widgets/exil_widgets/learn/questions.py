"""A question on the page: one tap answers it, and its correction follows."""

from collections.abc import Mapping

from exil_core.engine.errors import ExilError
from exil_core.engine.exercises import Answer, Question
from exil_core.text import _
from exil_widgets.html import macros
from exil_widgets.parts.fields import Label, parse_whole
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import verdict, warning

LARGEST_ANSWER = 99_999
ANSWER = "reponse"
TYPED = "saisie"


def ask(form: Form, situation: Label, asked: Label, title: Label = "") -> None:
    form.show(macros("learn/questions.html").question(title, situation, asked))


def tapped(form: Form, proposals: Mapping[str, str], right: Answer) -> str:
    """The proposal that the reader has tapped, if any. The first tap stands."""
    given = form.hidden(ANSWER)
    if not given:
        given = next((value for value in proposals if form.pressed(f"{ANSWER}:{value}")), "")
        if given:
            form.store(ANSWER, given)
    form.show(macros("learn/questions.html").answers(ANSWER, proposals, given, str(right)))
    return given


def answer_to(form: Form, question: Question, seed: int) -> Answer | None:
    """The reader's answer, tapped or typed."""
    proposals = {str(value): question.shown(value) for value in question.proposals(seed)}
    given = tapped(form, proposals, question.answer)
    if question.options:
        return given if given in question.options else None
    if given:
        return parse_whole(given, _("Réponse"), -LARGEST_ANSWER, LARGEST_ANSWER)
    with form.group(_("Taper un autre nombre"), folded=True):
        text = form.text(TYPED, _("Votre réponse"))
        if form.button("valider", _("Valider"), primary=True):
            try:
                typed = parse_whole(text, _("Votre réponse"), -LARGEST_ANSWER, LARGEST_ANSWER)
            except ExilError as error:
                form.show(warning(error.message))
            else:
                form.store(ANSWER, typed)
                return typed
    return None


def correct(form: Form, question: Question, given: Answer) -> None:
    """Right or wrong, and the mistake that would explain it."""
    right, mistakes = question.mark(given)
    if right:
        form.show(verdict(_("C'est juste !"), "good"))
        return
    if len(mistakes) > 1:
        lead = _(
            "Plusieurs erreurs mènent à « {given} » ; à vous de reconnaître la vôtre.", given=question.shown(given)
        )
    elif mistakes:
        lead = _("Voici comment on arrive à « {given} ».", given=question.shown(given))
    else:
        lead = _("Aucune erreur courante ne mène à « {given} » : suivez le calcul.", given=question.shown(given))
    form.show(
        verdict(_("Il fallait répondre « {answer} ».", answer=question.shown(question.answer)), "bad"),
        macros("learn/questions.html").diagnosis(lead, mistakes),
    )
