"""The sparring room: a whole duel, turn by turn, then what each split was worth."""

import re
from functools import lru_cache
from random import Random

from exil_core.analysis.sparring import FOE, MOST_TURNS, OWN, STYLES, Appraisal, Bout, start_bout
from exil_core.rules.cast import JARC, THUG
from exil_core.rules.character import Character
from exil_core.rules.combat import Split
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, percent, signed
from exil_widgets.calculators.combat.fighters import pick_fighter, pick_split
from exil_widgets.learn.toys import gauge
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.charts import Series, lines
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, grid, heading, note, stats, trace, verdict
from exil_widgets.table_rules import table_rules

LARGEST_SEED = 99_999
NOTABLE = 0.005

_TEMPERS = {
    "reckless": _("Il se jette sur vous, sans guère se couvrir."),
    "cautious": _("Il se couvre beaucoup, et pique de loin."),
    "solved": _("Il connaît le meilleur jeu, et varie ses attitudes pour rester illisible."),
}
_FINAL_CHANCES = {"won": 1.0, "lost": 0.0, "drawn": 0.5}

Moves = tuple[tuple[int, int], ...]


@calculator("salle", _("En garde !"))
def sparring_room(form: Form) -> None:
    """The address holds each turn's Poff and seed. A seed is drawn once the reader has declared, and not before."""
    rules, form.resettable = table_rules(), False
    if form.pressed("revanche"):
        form.store("tours", "")
    found = re.findall(r"([0-9]{1,2})\.([0-9]{1,6})", form.hidden("tours"))
    moves = tuple((int(poff), int(seed)) for poff, seed in found[:MOST_TURNS])
    bout = _replayed(*_line_up(form, rules, shown=not moves), rules, moves)
    form.show(*(gauge(bout.fight[who].character, rules) for who in (OWN, FOE)))
    if bout.result:
        form.show(verdict(_ending(bout), "good" if bout.result == "won" else "bad"))
    else:
        poff = pick_split(form, "poff", bout.own, bout.potential()).poff
        if form.button("declarer", _("Jouer le tour {number}", number=len(bout.turns) + 1), primary=True):
            played = (*moves, (poff, Random().randint(1, LARGEST_SEED)))
            form.store("tours", "-".join(f"{poff}.{seed}" for poff, seed in played))
        form.show(
            note(_("{name} a un PC de {pc}. Son attitude est secrète.", name=bout.foe.name, pc=bout.potential(FOE).pc))
        )
    if bout.turns:
        _show_turn(form, bout)
    if bout.result and bout.turns:
        _show_review(form, bout)
    if moves:  # at the foot, where one tap too many on the last turn cannot land
        with form.group():
            form.button("revanche", _("Nouveau duel"), primary=bool(bout.result))


def _line_up(form: Form, rules: Rulebook, *, shown: bool) -> tuple[Character, Character, str]:
    with form.group():
        style = form.pick("adversaire", _("Votre adversaire"), STYLES, chips=True)
        form.show(note(_TEMPERS[style]))
        with form.group(_("Changer les combattants"), folded=True):
            own = pick_fighter(form, "a", JARC, rules, reach="melee")
            foe = pick_fighter(form, "b", THUG, rules, reach="melee")
    if not shown and not form.problems:
        form.body.items.pop()  # still read, so that the address keeps them
    return own, foe, style


@lru_cache(maxsize=2 * MOST_TURNS)
def _replayed(own: Character, foe: Character, style: str, rules: Rulebook, moves: Moves) -> Bout:
    if not moves:
        return start_bout(own, foe, style, rules=rules)
    bout, (poff, seed) = _replayed(own, foe, style, rules, moves[:-1]), moves[-1]
    return bout if bout.result else bout.after(bout.potential().fitted(poff).poff, seed)


def _ending(bout: Bout) -> Text:
    if bout.result == "drawn" and not (bout.fight[OWN].pc or bout.fight[FOE].pc):
        return _("Ni l'un ni l'autre n'a plus la force de frapper : le duel est nul.")
    if bout.result == "drawn":
        return _("Le duel s'achève sans vainqueur.")
    winner = bout.own if bout.result == "won" else bout.foe
    return _("{name} l'emporte au tour {number}.", name=winner.name, number=len(bout.turns))


def _written(split: Split) -> str:
    return f"{split.poff}/{split.pdef}"


def _show_turn(form: Form, bout: Bout) -> None:
    turn = bout.turns[-1]
    sides = [
        Stat(
            who.name,
            _written(split),
            _("perd {lost} PdS", lost=lost) if lost else _("ne perd rien"),
            "bad" if lost else "good",
        )
        for who, split, lost in zip((bout.own, bout.foe), turn.splits, turn.lost, strict=True)
    ]
    form.show(heading(_("Tour {number} : Poff et Pdef révélés", number=len(bout.turns))), stats(*sides))
    with form.group(_("Les dés, pas à pas"), folded=bool(bout.result)):
        form.show(trace(turn.steps, bout.rules))


def _show_review(form: Form, bout: Bout) -> None:
    review = bout.review()
    rows = [
        [number, *map(_written, turn.splits), _points(seen.gain), f"{_written(seen.best)} ({_points(seen.best_gain)})"]
        for number, (turn, seen) in enumerate(zip(bout.turns, review, strict=True), 1)
    ]
    worst = max(range(len(review)), key=lambda at: review[at].best_gain - review[at].gain)
    chances = [*(seen.before for seen in review), _FINAL_CHANCES[str(bout.result)]]
    form.show(
        heading(_("Ce que valaient vos choix")),
        verdict(_lesson(worst + 1, review[worst]), "accent"),
        grid([_("Tour"), _("Vous"), _("Lui"), _("Effet"), _("Le mieux")], rows, marked=worst),
        note(
            _(
                "L'effet se compte en points de chances de gagner, face aux habitudes de cet adversaire et sans rien"
                " devoir aux dés. Zéro, c'est ce qu'obtiennent deux maîtres d'armes l'un contre l'autre ; on suppose"
                " qu'ils jouent les tours suivants, et un duel nul compte pour moitié."
            )
        ),
        lines(
            _("Vos chances de gagner"),
            range(len(chances)),
            [Series(_("Choix et dés compris"), chances, "good")],
            _("Tours joués"),
            top=1,
            show=percent,
            compact=True,
        ),
    )


def _points(gain: float) -> str:
    return signed(100 * gain, 1)


def _lesson(number: int, seen: Appraisal) -> Text:
    if seen.best_gain - seen.gain < NOTABLE:
        return _("Rien à redire : vos attitudes étaient les bonnes, et les dés ont fait le reste.")
    return _(
        "Au tour {number}, jouer {split} vous donnait {better:%} de chances de gagner, au lieu de {played:%}.",
        number=number,
        split=_written(seen.best),
        better=seen.before + seen.best_gain,
        played=seen.before + seen.gain,
    )
