"""A test, the order of a fight, and one attack."""

from collections.abc import Iterator

from exil_core.companions.mir.chances import Hits, attack_odds
from exil_core.companions.mir.combat import Attack, Exchange, engage, strike
from exil_core.companions.mir.distances import CONTACT, DISTANCES
from exil_core.companions.mir.fighters import Entrant, initiative
from exil_core.companions.mir.pools import extended_check, roll, success_odds, successes_odds
from exil_core.companions.mir.rulebook import STANDARD
from exil_core.companions.mir.wounds import severity
from exil_core.text import Text, _, number, percent
from exil_widgets.companions.mir import fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.charts import histogram
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, Tone, grid, note, stats, trace, verdict, warning

MOST_FIGHTERS = 12
SWITCHES = (
    "critical_aggravations",
    "critical_adds_damage",
    "level_criticals_land",
    "blank_tie_hurts",
    "tied_shot_hits",
    "group_tie_hits",
)


@calculator("mir-test", _("Un test"))
def skill_test(form: Form) -> None:
    pool = form.slider("des", _("Dés (sur la fiche)"), 0, fields.MOST_DICE, 4)
    difficulty = form.slider("difficulte", _("Succès requis"), 0, fields.MOST_DICE, 3)
    with form.group(_("Test étendu"), folded=True):
        turns = form.whole("tours", _("Tours disponibles"), 1, 10, 1)
        progress = form.whole("acquis", _("Succès déjà acquis"), 0, difficulty, 0, clamp=True)
        interrupted = form.flag("interrompu", _("Interrompu depuis"))
    chance = success_odds(pool, difficulty - (0 if interrupted else progress), turns=turns)
    spread = successes_odds(pool)
    form.show(
        stats(
            Stat(_("Chances de réussir"), percent(chance), tone="good"),
            Stat(_("Succès moyens par jet"), number(spread.mean(), 1)),
        )
    )
    thrown = fields.faces(form, [("jet", _("Votre jet"), pool)])
    result = extended_check(pool, difficulty, progress, interrupted=interrupted, dice=thrown)
    form.show(trace(result.steps, STANDARD), histogram(_("Ce que donne un jet"), spread, _("Succès")))


@calculator("mir-initiative", _("L'ordre d'Initiative"))
def turn_order(form: Form) -> None:
    entrants = []
    with form.group():
        count = form.whole("nombre", _("Combattants ou groupes"), 1, MOST_FIGHTERS, 3)
    for index in range(1, count + 1):
        unnamed = str(_("Combattant {number}", number=index))
        with form.group(form.peek(f"nom{index}", unnamed), folded=True, half=True):
            name = form.text(f"nom{index}", _("Nom"), unnamed)
            player = form.flag(f"joueur{index}", _("Personnage de joueur"))
            pool = form.whole(f"des{index}", _("Dés d'Instinct"), 0, fields.MOST_DICE, 4)
            if form.pressed("lancer"):
                form.store(f"succes{index}", roll(pool).successes)
            successes = form.whole(f"succes{index}", _("Succès obtenus"), 0, 2 * fields.MOST_DICE, 0)
        entrants.append(Entrant(name, successes, player))
    with form.group():
        form.button("lancer", _("Lancer pour tous"), primary=True)
    order = initiative(entrants)
    rows = [(one.name, one.successes) for one in order.entrants]
    form.show(grid([_("Combattant"), _("Succès")], rows), trace(order.steps, STANDARD))


@calculator("mir-attaque", _("Résoudre une attaque"))
def attack_roll(form: Form) -> None:
    rules = form.house_rules(STANDARD, *SWITCHES)
    with form.group(_("Attaquant"), half=True):
        attacker = fields.fighter(form, "", "sword", attacks=True)
        allies = form.whole("allies", _("Alliés à ses côtés"), 0, MOST_FIGHTERS, 0)
        shoots = attacker.held(rules).range
        distance = form.pick("distance", _("Distance"), fields.names(rules[DISTANCES]), "short") if shoots else CONTACT
    with form.group(_("Cible"), half=True):
        target = fields.fighter(form, "_cible", "sword", attacks=False)
        health = form.whole("sante", _("Santé"), 1, fields.MOST_HEALTH, 9)
        count = form.whole("cibles", _("Cibles semblables"), 1, MOST_FIGHTERS, 1)
    attack = Attack(attacker, (target,) * count, allies, distance)
    set_up, odds = engage(attack, rules), attack_odds(attack, rules)
    dealt, taken = odds.dealt[0], odds.taken[0]
    form.show(
        stats(
            _landing(_("Toucher"), dealt, "good"),
            *([_landing(_("Subir une riposte"), taken, "bad")] if any(set_up.ripostes) else []),
            Stat(_("Abattre la cible"), percent(dealt.chance(lambda hit: hit and hit.fells(health))), _("d'un coup")),
        ),
        note(fields.FROM_THE_SHEET),
    )
    pools = [("attaque", _("Attaque"), set_up.attack_pool), ("defense", _("Défense"), set_up.defence_pool)]
    result = strike(attack, dice=fields.faces(form, pools), rules=rules)
    form.show(verdict(*_outcome(result)), *map(warning, _aftermath(result, health)), trace(result.steps, rules))


def _landing(label: Text, hits: Hits, tone: Tone) -> Stat:
    critical = hits.chance(lambda hit: hit and (hit.wound is not None or hit.shield_broken))
    return Stat(label, percent(1 - hits.get(None, 0)), _("critique : {chance:%}", chance=critical), tone)


def _outcome(result: Exchange) -> tuple[Text, Tone]:
    hit, taken = result.dealt[0], result.damage_taken
    if hit and any(result.taken):
        return _("Dégâts par cible : {dealt}. Dégâts en retour : {taken}.", dealt=hit.damage, taken=taken), "accent"
    if hit and hit.shield_broken:
        return _("Critique : le coup porte sur le bouclier."), "good"
    if hit and len(result.dealt) > 1:
        return _("Touché ! Dégâts par cible : {dealt}.", dealt=hit.damage), "good"
    if hit:
        return _("Touché ! Dégâts : {dealt}.", dealt=hit.damage), "good"
    if any(result.taken):
        return _("L'attaque échoue. Dégâts en retour : {taken}.", taken=taken), "bad"
    return _("Personne n'est touché."), "muted"


def _aftermath(result: Exchange, health: int) -> Iterator[Text]:
    """What the damage figures leave unsaid. The targets are alike, so the first speaks for all."""
    dealt, taken, count = result.dealt[0], result.taken[0], len(result.dealt)
    target = _("Chaque cible") if count > 1 else _("Cible")
    for who, hit, times in ((target, dealt, 1), (_("Attaquant"), taken, count)):
        if hit and hit.shield_broken:
            yield _("{who} : bouclier détruit.", who=who)
        elif hit and hit.wound is not None:
            wound = severity(hit.wound).name
            if times > 1:
                yield _("{who} : {wound}, {times} fois, par coup critique.", who=who, wound=wound, times=times)
            else:
                yield _("{who} : {wound}, par coup critique.", who=who, wound=wound)
    if dealt and dealt.damage >= health:
        yield _("{who} : la Santé tombe à 0. C'est la mort, à moins de prendre une Blessure.", who=target)
