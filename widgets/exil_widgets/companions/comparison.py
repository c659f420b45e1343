"""The closing chapter: one question at a time, put to the five games."""

from collections.abc import Mapping
from fractions import Fraction

from markupsafe import Markup

from exil_core.analysis.five_games.blows import ASSUMED, Assumed, deadliness
from exil_core.analysis.five_games.questions import Rung, chance, gain, nearest, shape, underdog
from exil_core.analysis.five_games.systems import MOST_SKILL, MOST_STEPS, SYSTEMS
from exil_core.text import Text, _, listed, number, percent, signed
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.charts import bars, chance_bar, histogram
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Tone, grid, note, verdict

# Each game's key, with the skill of its character.
Skills = tuple[tuple[str, int], ...]

FAINTEST = Fraction(1, 10_000)
MOST_HEALTH = 99
FREE = "pourcentage"


def _skills(form: Form) -> Skills:
    with form.group(_("Les cinq personnages"), folded=True):
        return tuple((key, form.whole(key, one.skill, 1, one.highest, one.usual)) for key, one in SYSTEMS.items())


def _leaders(values: Mapping[str, Fraction]) -> Text:
    best = max(values.values())
    return listed(SYSTEMS[key].name for key, value in values.items() if value == best)


@calculator("comparaison-des", _("La forme des dés"))
def dice_shapes(form: Form) -> None:
    for key, one in SYSTEMS.items():
        with form.group(one.name, half=True):
            results, low, high = shape(key, form.whole(key, one.skill, 1, one.highest, one.usual))
            seen = {value: share for value, share in results.items() if share >= FAINTEST}
            title = _("De {low} à {high}, au moins huit fois sur dix", low=low, high=high)
            form.show(histogram(title, seen, one.result))


@calculator("comparaison-cran", _("Ce que vaut un cran"))
def skill_step(form: Form) -> None:
    steps = form.slider("crans", _("Crans gagnés"), 1, MOST_STEPS, 1)
    start = Fraction(form.slider("chances", _("Chances de départ visées (%)"), 5, 95, 50), 100)
    gains = {key: gain(key, skill, steps, start) for key, skill in _skills(form)}
    rows = [
        (SYSTEMS[key].name, percent(one.before), percent(one.after), signed(one.points, 1))
        for key, one in gains.items()
    ]
    best = _leaders({key: one.points for key, one in gains.items()})
    form.show(
        verdict(_("Le plus grand gain : {games}.", games=best)),
        grid([_("Jeu"), _("Avant"), _("Après"), _("Points")], rows),
    )


@calculator("comparaison-outsider", _("Les chances du plus faible"))
def upsets(form: Form) -> None:
    steps = form.slider("crans", _("Crans de retard"), 0, MOST_STEPS, 2)
    contests = {key: underdog(key, skill, steps) for key, skill in _skills(form)}
    best = _leaders({key: one.win for key, one in contests.items()})
    rows = [(SYSTEMS[key].name, *map(percent, (one.win, one.tie, one.loss))) for key, one in contests.items()]
    answer = _("C'est dans {games} que le plus faible a le plus de chances.", games=best)
    form.show(
        verdict(answer if steps else _("À niveau égal, pas de favori : seule la part des égalités change.")),
        grid([_("Jeu"), _("Gagne"), _("Égalité"), _("Perd")], rows),
    )


@calculator("comparaison-coup", _("Un seul coup d'épée"))
def one_blow(form: Form) -> None:
    steps = form.slider("crans", _("Crans d'avance de l'attaquant"), 0, MOST_STEPS, 0)
    all_in = form.flag("a_fond", _("Exil : tout le PC en attaque"))
    life = form.whole("vie", _("Aura Engine : Vie"), 1, MOST_SKILL, ASSUMED.aura_life)
    with form.group(_("Simples exemples : nos sources ne donnent pas ces chiffres")):
        defence = form.whole("defense", _("MIR : Défense"), 0, MOST_SKILL, ASSUMED.mir_defence)
        health = form.whole("sante", _("MIR : Santé"), 1, MOST_HEALTH, ASSUMED.mir_health)
        sword = form.whole("epee", _("Hollow Earth : dés de l'épée"), 0, MOST_SKILL, ASSUMED.hollow_earth_sword)
    assumed = Assumed(all_in, life, defence, health, sword)
    blows = {key: deadliness(key, skill, steps, assumed) for key, skill in _skills(form)}
    hurt, out = {key: one.hurt for key, one in blows.items()}, {key: one.out for key, one in blows.items()}
    if any(out.values()):
        form.show(verdict(_("Avec ces chiffres, le coup le plus décisif : {games}.", games=_leaders(out))))
    form.show(_bars(_("La cible est blessée"), hurt, "accent"), _bars(_("Elle est hors de combat"), out, "bad"))


def _bars(title: Text, chances: Mapping[str, Fraction], tone: Tone) -> Markup:
    return bars(title, [chance_bar(SYSTEMS[key].name, value, tone) for key, value in chances.items()], 1)


@calculator("comparaison-difficulte", _("Convertir une difficulté"))
def conversion(form: Form) -> None:
    games = {FREE: _("Un pourcentage"), **{key: system.name for key, system in SYSTEMS.items()}}
    source = form.pick("jeu", _("Point de départ"), games, "exil")
    if source != FREE:
        ladder = {value: _named(source, value) for value in SYSTEMS[source].ladder()}
        given = form.pick("difficulte", _("Difficulté"), ladder, list(ladder)[len(ladder) // 2], clamp=True)
    else:
        given = form.slider("chances", _("Chances de réussir (%)"), 0, 100, 50)
    skills = dict(_skills(form))
    wanted = chance(source, skills[source], given) if source != FREE else Fraction(given, 100)
    rows = [
        _converted(key, nearest(key, skill, wanted, named=True), nearest(key, skill, wanted))
        for key, skill in skills.items()
        if key != source
    ]
    form.show(
        verdict(_("Chances à retrouver : {chance:%}.", chance=wanted)),
        grid([_("Jeu"), _("Sur son échelle"), _("Au point près")], rows),
        note(_("« Au point près » permet toute valeur, même sans nom dans le jeu.")),
    )


def _figure(game: str, difficulty: int) -> str:
    return signed(difficulty) if SYSTEMS[game].signed else number(difficulty)


def _named(game: str, difficulty: int) -> Text:
    return _("{name} ({value})", name=SYSTEMS[game].ladder()[difficulty], value=_figure(game, difficulty))


def _converted(game: str, named: Rung, exact: Rung) -> tuple[Text, Text, Text]:
    return (
        SYSTEMS[game].name,
        _("{difficulty} : {chance:%}", difficulty=_named(game, named.difficulty), chance=named.chance),
        _("{difficulty} : {chance:%}", difficulty=_figure(game, exact.difficulty), chance=exact.chance),
    )
