"""An encounter's forecast as HTML, for any page that has two sides to compare."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from markupsafe import Markup

from exil_core.analysis.encounters import CONFIDENCE, USUAL_RUNS, EncounterOdds, Estimate, Fate, encounter_sliced
from exil_core.analysis.line_up import SPLITS, TARGETS, Participant, Tactics
from exil_core.analysis.skirmish import QUIET_TURNS
from exil_core.analysis.slices import Sliced, paced
from exil_core.analysis.threats import Threat
from exil_core.rules.d12 import D12
from exil_core.rules.health import PENALTIES
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, listed, number, percent, plural, shown
from exil_widgets.caching import cache_by_language
from exil_widgets.html import macros
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, grid, note, stats, verdict

MOST_THREATS_UNFOLDED = 3
SIDE_NAMES = _("Le groupe"), _("Les adversaires")

Sides = tuple[tuple[Participant, ...], tuple[Participant, ...]]

_ASSUMED = (
    _(
        "Chacun est sur ses gardes et peut atteindre n'importe quel adversaire. Toute passe gagnante est une mise en"
        " échec ou un tir fatal si le Poff le permet, et sinon le plus fort des coups puissants."
    ),
    _(
        "Un tireur tire coup par coup, et perd son action pour recharger ou désenrayer son arme. Attaqué au contact, il"
        " répond à son agresseur selon les règles de la mêlée."
    ),
    _("Une arme automatique tire en rafale, même au contact, dès qu'elle peut prendre deux cibles ou plus."),
    _(
        "On fuit entre deux tours, et la fuite réussit toujours. Un combat où personne n'est blessé pendant {turns}"
        " tours reste sans vainqueur.",
        turns=QUIET_TURNS,
    ),
    _("Ni visée, ni cône, ni couvert, ni feinte, ni incident de tir, ni tir perdu, ni test de choc."),
)


def show_forecast(
    form: Form,
    sides: Sides,
    tactics: tuple[Tactics, Tactics],
    rules: Rulebook,
    *,
    approach: int = 0,
    runs: int = USUAL_RUNS,
    seed: int = 0,
) -> None:
    """The party comes first."""
    forecast = form.later(_forecasting, sides, tactics, approach, runs, seed, rules)
    if forecast:
        form.show(*forecast_views(forecast))
        names = [_("Les deux camps")] if tactics[0] == tactics[1] else SIDE_NAMES
        form.show(*(note(_stated(side, way, rules)) for side, way in zip(names, tactics, strict=False)))


def flight_label(state: str | None, rules: Rulebook) -> Text:
    return _("Jamais") if state is None else _("Dès l'état {state}", state=rules[PENALTIES][state].name)


@cache_by_language(8)
def forecast_views(forecast: EncounterOdds) -> tuple[Markup, ...]:
    win, turns = forecast.win, forecast.turns
    summary = _("Le groupe l'emporte dans environ {win:%} des combats.", win=win.value)
    figures = [
        Stat(_("Victoire"), percent(win.value), _between(win), "good"),
        Stat(_("Défaite"), percent(forecast.loss.value), _between(forecast.loss), "bad"),
        Stat(
            _("Un mort au moins dans le groupe"), percent(forecast.any_death.value), _between(forecast.any_death), "bad"
        ),
    ]
    if forecast.draw.value:
        figures.append(Stat(_("Sans vainqueur"), percent(forecast.draw.value), _between(forecast.draw), "muted"))
    if turns:
        figures.append(Stat(_("Tours, en moyenne"), number(turns.value, 1), _give_or_take(turns)))
    method = _(
        "Estimation tirée de {runs} combats simulés. Les fourchettes et les ± sont des intervalles de confiance à"
        " {confidence:%} : ils mesurent le hasard des dés, pas l'astuce des joueurs.",
        runs=forecast.runs,
        confidence=CONFIDENCE,
    )
    return (
        verdict(summary, "good" if win.value > forecast.loss.value else "bad"),
        stats(*figures),
        *_threats(forecast),
        _fates(_("Le sort du groupe"), forecast.party),
        _folded(_("Le sort des adversaires"), [_fates("", forecast.foes)]),
        _folded(_("Ce que la simulation suppose"), [note(text) for text in _ASSUMED]),
        note(method),
    )


def _forecasting(
    sides: Sides, tactics: tuple[Tactics, Tactics], approach: int, runs: int, seed: int, rules: Rulebook
) -> Sliced[EncounterOdds]:
    return paced(encounter_sliced(*sides, tactics=tactics, approach=approach, runs=runs, seed=seed, rules=rules))


def _stated(side: Text, tactics: Tactics, rules: Rulebook) -> Text:
    return _(
        "{side}. Cibles : « {targets} ». Attitude : « {splits} ». Fuite : « {flight} ».",
        side=side,
        targets=TARGETS[tactics.targets],
        splits=SPLITS[tactics.splits],
        flight=flight_label(tactics.flees_at, rules),
    )


def _between(chance: Estimate) -> Text | str:
    low, high = number(100 * chance.low, 1), number(100 * chance.high, 1)
    return _give_or_take(chance, 100) if low == high else _("de {low} à {high} %", low=low, high=high)


def _give_or_take(estimate: Estimate, scale: int = 1) -> str:
    reach = scale * max(estimate.high - estimate.value, estimate.value - estimate.low)
    return f"±\u00a0{number(max(reach, 0.1), 1)}"


def _fates(title: Text | str, fates: Sequence[Fate]) -> Markup:
    def cell(value: str, estimate: Estimate, scale: int) -> Markup:
        return macros("calculators/duel.html").estimate(value, _give_or_take(estimate, scale))

    rows = [
        [
            name,
            *(cell(percent(chance.value), chance, 100) for chance in (fate.dies, fate.helpless, fate.flees)),
            cell(number(fate.lost.value, 1), fate.lost, 1),
        ]
        for name, fate in zip(_names(fates), fates, strict=True)
    ]
    return grid([_("Nom"), _("Meurt"), _("Mis en échec"), _("Fuit"), _("PdS perdus")], rows, title)


def _names(fates: Sequence[Fate]) -> list[str]:
    """Namesakes are numbered."""
    names = [shown(fate.character.name) for fate in fates]
    counts = Counter(names)
    return [f"{name} {names[: at + 1].count(name)}" if counts[name] > 1 else name for at, name in enumerate(names)]


def _threats(forecast: EncounterOdds) -> list[Markup]:
    """A warning for each foe who can kill one of the party outright. Foes who are as dangerous share one."""
    by_foe: dict[tuple[int, bool, int], list[Threat]] = {}
    for threat in forecast.threats:
        if threat.side == 1:
            by_foe.setdefault((threat.attacker, threat.played, threat.poff), []).append(threat)
    party, foes = _names(forecast.party), _names(forecast.foes)
    alike: dict[tuple[bool, int, tuple[Text, ...]], list[str]] = {}
    for (attacker, played, poff), threats in by_foe.items():
        alike.setdefault((played, poff, _threat_lines(threats, party)), []).append(foes[attacker])
    views = [
        macros("calculators/duel.html").threat(_headline(names, played, poff), lines)
        for (played, poff, lines), names in sorted(alike.items(), key=lambda warning: not warning[0][0])
    ]
    shown, rest = views[:MOST_THREATS_UNFOLDED], views[MOST_THREATS_UNFOLDED:]
    more = plural("{count} autre menace mortelle", "{count} autres menaces mortelles", len(rest))
    return [*shown, _folded(more, rest)] if rest else shown


def _headline(names: Sequence[str], played: bool, poff: int) -> Text:
    if played:
        return plural(
            "Avec un Poff de {poff}, {names} peut tuer d'un seul coup.",
            "Avec un Poff de {poff}, {names} peuvent tuer d'un seul coup.",
            len(names),
            names=listed(names),
            poff=poff,
        )
    return plural(
        "En montant à un Poff de {poff}, {names} pourrait tuer d'un seul coup.",
        "En montant à un Poff de {poff}, {names} pourraient tuer d'un seul coup.",
        len(names),
        names=listed(names),
        poff=poff,
    )


def _threat_lines(threats: Sequence[Threat], party: Sequence[str]) -> tuple[Text, ...]:
    guarded: dict[tuple[int, Fraction, bool], list[str]] = {}
    for threat in threats:
        if threat.chance:
            guarded.setdefault((threat.pdef, threat.chance, threat.fatal_shot), []).append(party[threat.target])
    unaware, lines = max(threat.unaware or Fraction(0) for threat in threats), []
    for (pdef, chance, fatal), names in guarded.items():
        values = {"names": listed(names), "pdef": pdef, "faces": _faces(chance), "chance": chance}
        if fatal:
            lines.append(_("Contre {names}, Pdef {pdef} : tir fatal, {faces}.", **values))
        elif unaware:
            lines.append(_("Contre {names}, Pdef {pdef} : tir mortel, {faces}.", **values))
        else:
            lines.append(_("Contre {names}, Pdef {pdef} : coup mortel dans {chance:%} des cas.", **values))
    if unaware:
        lines.append(_("Contre une cible immobile qui ne se doute de rien : jusqu'à {faces}.", faces=_faces(unaware)))
    return tuple(lines)


def _faces(chance: Fraction) -> Text:
    return plural("{count} face sur {sides}", "{count} faces sur {sides}", int(chance * D12), sides=D12)


def _folded(title: Text, views: Sequence[Markup]) -> Markup:
    return macros("calculators/duel.html").folded(title, views)
