"""How to split against one foe, for the whole duel rather than the next exchange."""

from functools import lru_cache

from markupsafe import Markup

from exil_core.analysis.advice import Advice, advising
from exil_core.analysis.board import require_melee
from exil_core.analysis.slices import Sliced, paced
from exil_core.analysis.strategy import BREAK_OFF
from exil_core.engine.errors import ExilError
from exil_core.rules.character import Character
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, percent, plural
from exil_widgets.caching import cache_by_language
from exil_widgets.html import macros
from exil_widgets.links import page_url
from exil_widgets.parts.charts import Series, bars, chance_bar, lines
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import heading, link, note, verdict
from exil_widgets.table_rules import is_for_a_player

_ASSUMED = _(
    "Le calcul suppose un duel au contact mené jusqu'au bout, sans feinte ni fuite, où toute passe gagnante est une"
    " mise en échec si le Poff le permet, et sinon le plus fort des coups puissants."
)
_KEPT = _("Qui garde son Poff le garde tant que son PC le permet : les blessures rognent d'abord le Pdef.")
_SHADES = 5


def show_advice(
    form: Form,
    fighters: tuple[Character, Character],
    poffs: tuple[int, int],
    rules: Rulebook,
    modifiers: tuple[int, int] = (0, 0),
) -> None:
    """For the first fighter. The slow work does not depend on `poffs`, so it follows their sliders at once."""
    form.show(heading(_("Conseil : gagner le duel")))
    try:
        for fighter in fighters:
            require_melee(fighter, rules)
        advice = form.later(_advising, *fighters, modifiers, rules)
    except ExilError as error:  # the rest of the page still holds
        form.show(note(error.message))
        if not is_for_a_player():
            form.show(link(_("Ouvrir la prévision de rencontre"), page_url("table/rencontre")))
        return
    if advice:
        form.show(advice_view(advice, *poffs))


def advice_view(advice: Advice, poff: int, foe_poff: int) -> Markup:
    """One block, so that what follows it keeps its place when it gives way to the pending mark."""
    poff, foe_poff = (now.fitted(wanted).poff for now, wanted in zip(advice.potentials, (poff, foe_poff), strict=True))
    parts = [
        _outcome(advice, poff, foe_poff),
        _known_foe(advice, poff, foe_poff),
        _unknown_foe(advice),
        _heat_map(advice, poff, foe_poff),
        note(_ASSUMED),
    ]
    return macros("calculators/duel.html").advice(parts)


def _advising(a: Character, b: Character, modifiers: tuple[int, int], rules: Rulebook) -> Sliced[Advice]:
    return paced(advising(a, b, modifiers=modifiers, rules=rules))


def _outcome(advice: Advice, poff: int, foe_poff: int) -> Markup:
    grid, pair = advice.grid, (poff, foe_poff)
    text = _(
        "En gardant un Poff de {poff} contre {foe_poff}, {name} a {win:%} de chances de gagner le duel.",
        poff=poff,
        foe_poff=foe_poff,
        name=advice.fighters[0].name,
        win=grid.win[pair],
    )
    rest = _(
        "Défaite : {loss:%}. Sans vainqueur : {draw:%}. Nombre moyen de tours : {turns}.",
        loss=grid.loss[pair],
        draw=grid.draw[pair],
        turns=round(float(grid.turns[pair]), 1),
    )
    return verdict(text, "good" if grid.win[pair] > grid.loss[pair] else "bad") + note(rest) + note(_KEPT)


def _known_foe(advice: Advice, poff: int, foe_poff: int) -> Markup:
    (own, foe), grid, best = advice.fighters, advice.grid, advice.potentials[0].fitted(advice.best_reply(foe_poff))
    values = {"name": own.name, "foe": foe.name, "foe_poff": foe_poff, "win": grid.win[best.poff, foe_poff]}
    if values["win"]:
        text = _(
            "Pour gagner le plus souvent, jouez Poff {poff} et Pdef {pdef} : {win:%} de victoires.",
            **values,
            **best._asdict(),
        )
    else:
        text = _("Aucune attitude gardée jusqu'au bout ne permet alors à {name} de gagner.", **values)
    poffs = [split.poff for split in advice.potentials[0].splits]
    series = [
        Series(_("Victoire"), grid.win[poffs, foe_poff].tolist(), "good"),
        Series(_("Défaite"), grid.loss[poffs, foe_poff].tolist(), "bad"),
    ]
    axis = _("Poff de {name}", name=own.name)
    chart = lines(
        _("Issue du duel pour chaque Poff"), poffs, series, axis, top=1, show=percent, marked=poff, compact=True
    )
    return _section(_("Si {foe} s'en tient à un Poff de {foe_poff}", **values), [text], chart)


@cache_by_language(8)
def _unknown_foe(advice: Advice) -> Markup:
    rows = [
        chance_bar(_("Poff {poff}, Pdef {pdef}", **advice.potentials[0].fitted(poff)._asdict()), chance)
        for poff, chance in advice.mix.items()
    ]
    later = _(
        "Ce conseil vaut pour ce tour : après chaque blessure, corrigez les PdS et redemandez-le. Il suppose que"
        " le duel a, à chaque tour, {chance:%} de chances d'être interrompu : sinon, attendre ne coûterait rien.",
        chance=BREAK_OFF,
    )
    chart = bars(_("Le dosage le plus sûr"), rows, 1) + note(later)
    return _section(
        _("Si vous ignorez ce que {foe} va jouer", foe=advice.fighters[1].name),
        [*_how_to_draw(advice), _promise(advice)],
        chart,
    )


def _promise(advice: Advice) -> Text:
    names, gap = {"name": advice.fighters[0].name, "foe": advice.fighters[1].name}, round(100 * advice.value)
    if gap > 0:
        return plural(
            "Quoi que fasse {foe}, sur 100 duels, {name} peut espérer {count} victoire de plus que de défaites.",
            "Quoi que fasse {foe}, sur 100 duels, {name} peut espérer {count} victoires de plus que de défaites.",
            gap,
            **names,
        )
    if gap < 0:
        return plural(
            "Si {foe} joue au mieux, sur 100 duels, {name} aura encore {count} défaite de plus que de victoires.",
            "Si {foe} joue au mieux, sur 100 duels, {name} aura encore {count} défaites de plus que de victoires.",
            -gap,
            **names,
        )
    return _("Quoi que fasse {foe}, {name} fait alors à peu près jeu égal, ou mieux.", **names)


def _how_to_draw(advice: Advice) -> list[Text]:
    if len(advice.faces) == 1:
        (poff,) = advice.faces
        sure = _("Pour le meilleur écart garanti entre victoires et défaites, jouez Poff {poff}.", poff=poff)
        return [sure] if len(advice.mix) == 1 else [sure, _("De loin en loin, changez-en, comme le dosage l'indique.")]
    draws = [
        _("Sur un {face}, jouez Poff {poff}.", poff=poff, face=faces[0])
        if len(faces) == 1
        else _("De {first} à {last}, jouez Poff {poff}.", poff=poff, first=faces[0], last=faces[-1])
        for poff, faces in advice.faces.items()
    ]
    why = _(
        "Pour le meilleur écart garanti entre victoires et défaites, soyez imprévisible. Un d12 lancé en secret"
        " approche le bon dosage."
    )
    return [why, *draws]


def _section(title: Text, sentences: list[Text], chart: Markup) -> Markup:
    return macros("calculators/duel.html").section(title, sentences, chart)


def _heat_map(advice: Advice, poff: int, foe_poff: int) -> Markup:
    own, foe = advice.fighters
    rows = [
        _heat_row(advice, split.poff, foe_poff if split.poff == poff else None) for split in advice.potentials[0].splits
    ]
    columns = [split.poff for split in advice.potentials[1].splits]
    return macros("calculators/duel.html").heat_map(own.name, foe.name, columns, foe_poff, rows)


@cache_by_language(256)
def _heat_row(advice: Advice, poff: int, marked: int | None) -> Markup:
    cells = []
    for against, __ in advice.potentials[1].splits:
        win = float(advice.grid.win[poff, against])
        shown = round(100 * win) if win in (0, 1) else min(99, round(100 * win))
        best = win > 0 and _best_reply(advice, against) == poff
        cells.append((shown, min(_SHADES - 1, shown * _SHADES // 100), best, against == marked))
    return macros("calculators/duel.html").heat_row(poff, cells, marked is not None)


_best_reply = lru_cache(maxsize=64)(Advice.best_reply)
